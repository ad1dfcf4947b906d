import { Fragment, useState, type ReactNode } from 'react';
import {
  chosenMode,
  dayRuleOf,
  listedModes,
  modeOf,
  versionOf,
  type Cabinet,
  type TableInfo,
} from '../../core/cabinet';
import { isAssisted } from '../../core/playStyle';
import { midnightOf } from '../../scores/calendar';
import { rankedTriesOn, inOrderPlayed, isLeading } from '../../scores/daily';
import { nameOfRule } from '../../scores/leadingDaily';
import { bestScore, isCurrent, leaguesOf, runsIn, type League } from '../../scores/leagues';
import type { SavedRun } from '../../scores/savedRun';
import { addressOfCounter } from '../../store/routes';
import { showDate } from '../../text/dates';
import { t, wordsOf } from '../../text/translate';
import { useArcade } from '../context';
import { Page } from '../parts/Page';
import { Picker } from '../parts/Picker';
import { RecentChart } from './RecentChart';
import { ScoreTable } from './ScoreTable';
import './ScoresScreen.css';

const LEAGUES = ['standard', 'assisted'] as const;
/** The tab of the daily run's tables. No mode can have this id. */
const DAILY = '/daily';

function titleOf(cabinet: Cabinet, league: League, { level }: TableInfo): string {
  const title = wordsOf(cabinet, league.mode)(level ? 'table.level' : 'table', {
    level: level ?? 0,
  });
  return isCurrent(league, cabinet)
    ? title
    : t('scores.earlierRules', { title, version: league.rules });
}

interface TabProps {
  cabinet: Cabinet;
  /** The game's own, in the order played. */
  runs: readonly SavedRun[];
  assisted: boolean;
  latest: SavedRun | undefined;
}

function ModeTables({
  cabinet,
  runs,
  assisted,
  latest,
  mode,
}: TabProps & { mode: string }): ReactNode {
  return leaguesOf(cabinet, assisted)
    .filter((league) => league.mode === mode)
    .map((league) => {
      const played = runsIn(runs, league);
      const { tables } = versionOf(cabinet, league);
      // Earlier rules show only to those who have a score under them.
      if (!isCurrent(league, cabinet) && bestScore(played) === undefined) return null;
      return (
        <Fragment key={league.rules}>
          {tables.map((table) => (
            <ScoreTable
              key={table.level ?? 0}
              {...{ cabinet, table, latest }}
              mode={modeOf(cabinet, mode)}
              title={titleOf(cabinet, league, table)}
              runs={runsIn(runs, league, table.level)}
            />
          ))}
          {isCurrent(league, cabinet) && (
            <RecentChart words={wordsOf(cabinet, mode)} medals={tables[0].medals} runs={played} />
          )}
        </Fragment>
      );
    });
}

function DailyTables({ cabinet, runs, assisted, latest }: TabProps): ReactNode {
  const today = useArcade((arcade) => arcade.today);
  return [true, false].flatMap((leading) => {
    const ours = runs.filter(({ daily, setup }) => daily && isLeading(setup) === leading);
    // A run that ended after midnight belongs to the day before, so that day's table stays too.
    const lastDay = ours.findLast(({ daily }) => daily?.day !== today)?.daily?.day;
    return [today, lastDay ?? []].flat().flatMap((day) => {
      const setup = ours.findLast(({ daily }) => daily?.day === day)?.setup;
      if (leading && !setup) return [];
      const occasion =
        day === today
          ? t('scores.today')
          : t('scores.dailyOf', { date: showDate(midnightOf(day), 'short') });
      const rule = dayRuleOf(setup?.parameters);
      return (
        <ScoreTable
          key={`${day} ${leading}`}
          {...{ cabinet, latest }}
          mode={modeOf(cabinet, setup?.mode ?? cabinet.dailyMode)}
          title={
            rule ? t('daily.withRule', { occasion, rule: nameOfRule(cabinet, rule) }) : occasion
          }
          table={{}}
          runs={rankedTriesOn(runs, cabinet.id, day, assisted, leading)}
        />
      );
    });
  });
}

/** One mode at a time. It opens on the tables of the last run that scored. */
export default function ScoresScreen({ cabinet }: { cabinet: Cabinet }): ReactNode {
  const difficulties = useArcade((arcade) => arcade.settings.difficulties);
  const all = useArcade((arcade) => arcade.runs);
  const today = useArcade((arcade) => arcade.today);
  const runs = inOrderPlayed(all, today).filter(({ game }) => game === cabinet.id);
  const ranked = runs.filter(({ origin, daily }) => origin === 'fresh' || daily);
  const latest = ranked.at(-1);
  const opening = ranked.findLast(({ result }) => result.score > 0) ?? latest;
  const [assisted, setAssisted] = useState(opening !== undefined && isAssisted(opening.playStyle));
  const [tab, setTab] = useState(
    opening?.daily ? DAILY : (opening?.setup.mode ?? chosenMode(cabinet, difficulties)),
  );
  const tabs = [
    ...listedModes(cabinet).map(({ id }) => ({ id, title: wordsOf(cabinet, id)('name') })),
    ...(runs.some(({ daily }) => daily) ? [{ id: DAILY, title: t('menu.daily') }] : []),
  ];

  return (
    <Page title={t('highScores')} kicker={wordsOf(cabinet)('title')} width="wide">
      <div className="tabs">
        {tabs.length > 1 && (
          <Picker label={t('mode')} hidesLabel options={tabs} value={tab} onChange={setTab} />
        )}
        {runs.some(({ playStyle }) => isAssisted(playStyle)) && (
          <Picker
            label={t('scores.tables')}
            hidesLabel
            options={LEAGUES.map((id) => ({ id, title: t(`scores.${id}`) }))}
            value={assisted ? 'assisted' : 'standard'}
            onChange={(league) => setAssisted(league === 'assisted')}
          />
        )}
      </div>
      <div className="tables">
        {tab === DAILY ? (
          <DailyTables {...{ cabinet, runs, assisted, latest }} />
        ) : (
          <ModeTables {...{ cabinet, runs, assisted, latest }} mode={tab} />
        )}
      </div>
      <div className="actions">
        <a className="button small" href={addressOfCounter('trophies')}>
          {t('counter.trophies')}
        </a>
        <a className="button small" href="#/backup">
          {t('backups')}
        </a>
        <a className="button small" href="#/replay">
          {t('challenge.open')}
        </a>
      </div>
    </Page>
  );
}
