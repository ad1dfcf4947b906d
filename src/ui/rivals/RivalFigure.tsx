import type { ReactNode } from 'react';
import { castRivalIn } from '../../career/rivals';
import { points } from '../../core/message';
import type { Run } from '../../scores/run';
import { wordsOfRun } from '../../store/narration';
import { useArcade } from '../context';
import { nameOf } from './rivalWords';

/** For a shop's list of figures. It covers the scoreboard just when the rival's score decides whether to leave. */
export function RivalFigure({ run }: { run: Run }): ReactNode {
  const mark = useArcade(({ report }) => report?.rivalMark);
  const rival = castRivalIn(run);
  if (!rival || mark === undefined) return null;
  return (
    <div className="rival-figure">
      <dt>{nameOf(rival)}</dt>
      <dd>{wordsOfRun(run)(points(mark))}</dd>
    </div>
  );
}
