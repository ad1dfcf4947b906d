import { useState, type ReactNode } from 'react';
import { isAssisted } from '../../core/devices';
import type { GameInfo } from '../../core/info';
import { dateOf, triesOn } from '../../storage/daily';
import { playedAs, runsIn } from '../../storage/tables';
import { useArcade } from '../context';
import { Picker } from '../parts/Fields';
import { Page } from '../parts/Page';
import { useToday } from '../useToday';
import { RecentChart } from './RecentChart';
import { ScoreTable } from './ScoreTable';

const LEAGUES = [
  { id: 'standard', title: 'Standard' },
  { id: 'assisted', title: 'Assisted' },
] as const;

export default function ScoresScreen({ info }: { info: GameInfo }): ReactNode {
  const runs = useArcade((arcade) => arcade.runs);
  const latest = runs.findLast(
    ({ game, origin, daily }) => game === info.id && (origin === 'fresh' || daily),
  );
  // It opens on the tables where the last run was ranked.
  const [assisted, setAssisted] = useState(latest !== undefined && isAssisted(latest.manner));
  const modes = info.modes.map((mode) => ({
    mode,
    played: runsIn(runs, { game: info.id, mode: mode.id, assisted }),
  }));

  const today = useToday();
  // A run that ended after midnight belongs to the day before, so that day's table stays too.
  const lastDay = runs.findLast(
    ({ game, daily }) => game === info.id && daily && daily.day !== today,
  )?.daily?.day;
  const dailies = [today, lastDay ?? []].flat().map((day) => ({
    title: day === today ? 'Today’s daily run' : `Daily run of ${dateOf(day)}`,
    tries: playedAs(triesOn(runs, info.id, day), assisted),
  }));

  return (
    <Page title="High Scores" kicker={info.title} width={info.modes.length > 1 ? 'wide' : 'narrow'}>
      <Picker
        label="Tables"
        hidesLabel
        options={LEAGUES}
        value={assisted ? 'assisted' : 'standard'}
        onChange={(league) => setAssisted(league === 'assisted')}
      />
      <div className="tables">
        {modes.flatMap(({ mode, played }) =>
          mode.tables.map((table) => (
            <ScoreTable key={table.title} info={info} table={table} runs={played} latest={latest} />
          )),
        )}
        {dailies.map(
          ({ title, tries }) =>
            tries.length > 0 && (
              <ScoreTable key={title} info={info} table={{ title }} runs={tries} latest={latest} />
            ),
        )}
        {modes.map(({ mode, played }) => (
          <RecentChart key={mode.id} info={info} mode={mode} runs={played} />
        ))}
      </div>
      <div className="actions">
        <a className="button" href="#/backup">
          Backups
        </a>
        <a className="button" href="#/replay">
          Open a challenge
        </a>
      </div>
    </Page>
  );
}
