import type { ReactNode } from 'react';
import { isPlainMode } from '../../core/cabinet';
import { isAssisted } from '../../core/playStyle';
import type { RunSpec } from '../../runtime/runSpec';
import { wordsOfRun } from '../../store/narration';
import { useArcade } from '../context';
import './Badges.css';

/** What sets this run apart from an ordinary one. */
export function Badges({ spec }: { spec: RunSpec }): ReactNode {
  const { cabinet, setup, origin, untimed } = spec;
  const speed = useArcade((arcade) => arcade.settings.speed);
  const wasAssisted = useArcade((arcade) => arcade.progress?.wasAssisted);
  const words = wordsOfRun(spec);
  const badges = [
    origin === 'daily' && 'dailyRun',
    !isPlainMode(cabinet, setup.mode) && 'name',
    (wasAssisted || isAssisted({ speed, untimed })) && 'assisted',
  ];
  return (
    <p className="badges">{badges.map((id) => id && <mark key={id}>{`${words(id)} `}</mark>)}</p>
  );
}
