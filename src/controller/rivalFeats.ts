// What a run in play adds to progress by beating a rival, or by being late.
import { newFeats, type Progress } from '../career/progress';
import { featsForBeating, ladderRivalIn } from '../career/rivals';
import type { Playthrough } from '../runtime/live/playthrough';
import { isLate, type Run } from '../scores/run';

/** `isFinal` once the run has ended or been given up. */
export function rivalFeatsOf(
  progress: Progress,
  run: Run,
  playthrough: Pick<Playthrough, 'simulation' | 'rival'>,
  isFinal: boolean,
): Progress['feats'] {
  const { result, stakes } = playthrough.simulation.status;
  if (!result) return {};
  if (run.kind === 'daily' && isLate(run))
    return newFeats(progress, 'late', [{ id: run.day, tickets: 0 }], run.id);
  const rival = ladderRivalIn(run);
  // Between waves a whole pot is the result, but playing on would stake it.
  const isKept = isFinal || !stakes || stakes.costOfLeaving !== undefined;
  return rival && isKept && playthrough.rival?.isBeatenBy(result.score)
    ? featsForBeating(progress, rival, run.id)
    : {};
}
