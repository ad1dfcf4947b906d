import { useState, type ReactNode } from 'react';
import { isAssisted } from '../../core/devices';
import type { GameInfo } from '../../core/info';
import { triesOn } from '../../storage/daily';
import { playedAs, runsIn } from '../../storage/tables';
import { useArcade } from '../context';
import { Picker } from '../parts/Fields';
import { Page } from '../parts/Page';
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

  const today = useArcade((arcade) => arcade.today());
  const dailies = playedAs(triesOn(runs, info.id, today), assisted);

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
        {dailies.length > 0 && (
          <ScoreTable
            info={info}
            table={{ title: 'Today’s daily run' }}
            runs={dailies}
            latest={latest}
          />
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
