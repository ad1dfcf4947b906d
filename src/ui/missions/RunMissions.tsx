import type { ReactNode } from 'react';
import type { Counts } from '../../core/game';
import type { Run } from '../../scores/run';
import { t } from '../../text/translate';
import { MissionLine } from './MissionLine';
import { useMissionsOfRun } from './useMissionsOfRun';
import './RunMissions.css';

/** The missions that this run can finish, and how far it has come with each. */
export function RunMissions({ run, counts }: { run: Run; counts: Counts }): ReactNode {
  const missions = useMissionsOfRun(run);
  if (missions.length === 0) return null;
  return (
    <ul className="run-missions" aria-label={t('counter.missions')}>
      {missions.map((mission) => (
        <li key={mission.id}>
          <MissionLine mission={mission} count={counts[mission.count] ?? 0} />
        </li>
      ))}
    </ul>
  );
}
