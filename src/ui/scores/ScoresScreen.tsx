import { useState, type ReactNode } from 'react';
import { modeOf, versionOf, type Cabinet, type TableInfo } from '../../core/cabinet';
import { isAssisted } from '../../core/playStyle';
import { dailyRivals, dateOf } from '../../scores/daily';
import { bestScore, isCurrent, leaguesOf, runsIn, type League } from '../../scores/leagues';
import { t, wordsOf } from '../../text/translate';
import { useArcade } from '../context';
import { Picker } from '../parts/Fields';
import { Page } from '../parts/Page';
import { useToday } from '../useToday';
import { RecentChart } from './RecentChart';
import { ScoreTable } from './ScoreTable';
import './ScoresScreen.css';

const LEAGUES = ['standard', 'assisted'] as const;

function titleOf(cabinet: Cabinet, league: League, { level }: TableInfo): string {
  const title = wordsOf(cabinet, league.mode)(level ? 'table.level' : 'table', {
    level: level ?? 0,
  });
  return isCurrent(league, cabinet)
    ? title
    : t('scores.earlierRules', { title, version: league.rules });
}

export default function ScoresScreen({ cabinet }: { cabinet: Cabinet }): ReactNode {
  const runs = useArcade((arcade) => arcade.runs);
  const latest = runs.findLast(
    ({ game, origin, daily }) => game === cabinet.id && (origin === 'fresh' || daily),
  );
  // It opens on the tables where the last run was ranked.
  const [assisted, setAssisted] = useState(latest !== undefined && isAssisted(latest.manner));
  // Earlier rules show only to those who have a score under them.
  const leagues = leaguesOf(cabinet, assisted)
    .map((league) => ({ league, played: runsIn(runs, league) }))
    .filter(({ league, played }) => isCurrent(league, cabinet) || bestScore(played) !== undefined);

  const today = useToday();
  // A run that ended after midnight belongs to the day before, so that day's table stays too.
  const lastDay = runs.findLast(
    ({ game, daily }) => game === cabinet.id && daily && daily.day !== today,
  )?.daily?.day;
  const dailies = [today, lastDay ?? []].flat().map((day) => ({
    key: `daily ${day}`,
    mode: modeOf(cabinet, cabinet.dailyMode),
    title: day === today ? t('scores.today') : t('scores.dailyOf', { date: dateOf(day) }),
    table: {},
    runs: dailyRivals(runs, cabinet.id, day, assisted),
  }));
  const tables = [
    ...leagues.flatMap(({ league, played }) =>
      versionOf(cabinet, league).tables.map((table) => ({
        key: [league.mode, league.rules, table.level].join(),
        mode: modeOf(cabinet, league.mode),
        title: titleOf(cabinet, league, table),
        table,
        runs: played,
      })),
    ),
    ...dailies.filter((daily) => daily.runs.length > 0),
  ];
  const charts = leagues.filter(
    ({ league, played }) => isCurrent(league, cabinet) && played.length > 0,
  );
  const narrowest = cabinet.modes.length > 1 ? 'wide' : 'narrow';

  return (
    <Page
      title={t('highScores')}
      kicker={wordsOf(cabinet)('title')}
      width={tables.length + charts.length > 2 ? 'widest' : narrowest}
    >
      <Picker
        label={t('scores.tables')}
        hidesLabel
        options={LEAGUES.map((id) => ({ id, title: t(`scores.${id}`) }))}
        value={assisted ? 'assisted' : 'standard'}
        onChange={(league) => setAssisted(league === 'assisted')}
      />
      <div className="tables">
        {tables.map(({ key, ...table }) => (
          <ScoreTable key={key} {...table} {...{ cabinet, latest }} />
        ))}
        {charts.map(({ league: { mode }, played }) => (
          <RecentChart key={mode} cabinet={cabinet} mode={mode} runs={played} />
        ))}
      </div>
      <div className="actions">
        <a className="button" href="#/backup">
          {t('backups')}
        </a>
        <a className="button" href="#/replay">
          {t('challenge.open')}
        </a>
      </div>
    </Page>
  );
}
