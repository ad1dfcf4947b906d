import type { ReactNode } from 'react';
import { isPlainMode } from '../../core/cabinet';
import { isAssisted } from '../../core/playStyle';
import { dailyDayOf, isLate, type Run } from '../../scores/run';
import { wordsOfRun } from '../../store/narration';
import { useArcade } from '../context';
import './Badges.css';

/** What sets this run apart from an ordinary one. */
export function Badges({ run }: { run: Run }): ReactNode {
  const { cabinet, setup, untimed } = run;
  const speed = useArcade((arcade) => arcade.settings.speed);
  const wasAssisted = useArcade((arcade) => arcade.report?.wasAssisted);
  const words = wordsOfRun(run);
  const badges = [
    dailyDayOf(run) !== undefined && (isLate(run) ? 'daily.late' : 'dailyRun'),
    !isPlainMode(cabinet, setup.mode) && 'name',
    (wasAssisted || isAssisted({ speed, untimed })) && 'assisted',
  ];
  return (
    <p className="badges">{badges.map((id) => id && <mark key={id}>{`${words(id)} `}</mark>)}</p>
  );
}
