import type { ReactNode } from 'react';
import type { GameInfo } from '../../core/info';
import { Legend } from '../parts/Legend';

interface Props {
  info: GameInfo;
  hint: string;
  /** Unseen, but keeping its place so that the field never moves in mid-run. */
  isResting?: boolean;
}

/** All that a newcomer needs: what to take, what to avoid, and which control. */
export function Lesson({ info, hint, isResting }: Props): ReactNode {
  return (
    <div className={isResting ? 'lesson card resting' : 'lesson card'}>
      <p className="aim">{info.lesson}</p>
      <Legend kinds={info.kinds} />
      <p className="hint">{hint}</p>
    </div>
  );
}
