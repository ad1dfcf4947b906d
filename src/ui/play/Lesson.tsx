import type { ReactNode } from 'react';
import type { GameInfo } from '../../core/info';
import { Legend } from '../parts/Legend';

/** All that a newcomer needs: what to take, what to avoid, and which control. */
export function Lesson({ info, hint }: { info: GameInfo; hint: string }): ReactNode {
  return (
    <div className="lesson card">
      <p className="aim">{info.lesson}</p>
      <Legend kinds={info.kinds} />
      <p className="hint">{hint}</p>
    </div>
  );
}
