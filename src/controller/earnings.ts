// What a run in play adds to its owner's progress.
import { hasFeat, newFeats, type Progress } from '../career/progress';
import { featsForBeating, ladderRivalIn } from '../career/rivals';
import { ticketsForRun } from '../career/tickets';
import { versionOf } from '../core/cabinet';
import type { Playthrough } from '../runtime/live/playthrough';
import { isLate, type Run } from '../scores/run';

/** Asked whenever the run has a new result. Progress keeps the most that it has been told. */
export function earningsOf(
  run: Run,
  { simulation, recording }: Pick<Playthrough, 'simulation' | 'recording'>,
): Partial<Progress> {
  // A round that has been chosen for being easy is no measure of skill.
  const medals = run.kind === 'practice' ? [] : versionOf(run.cabinet, run.setup).tables[0].medals;
  const tickets = ticketsForRun(simulation.status, recording, medals);
  return { runsPaid: tickets > 0 ? { [run.id]: tickets } : {} };
}

/** For beating a rival, or for being late. `isFinal` once the run has ended or been given up. */
export function featsOfResult(
  progress: Progress,
  run: Run,
  playthrough: Pick<Playthrough, 'simulation' | 'rival'>,
  isFinal: boolean,
): Progress['feats'] {
  const { result, stakes } = playthrough.simulation.status;
  if (!result) return {};
  if (run.kind === 'daily' && isLate(run) && !hasFeat(progress, 'day', run.day))
    return newFeats(progress, 'late', [{ id: run.day, tickets: 0 }], run.id);
  const rival = ladderRivalIn(run);
  // Between waves a whole pot is the result, but playing on would stake it.
  const isKept = isFinal || !stakes || stakes.costOfLeaving !== undefined;
  return rival && isKept && playthrough.rival?.isBeatenBy(result.score)
    ? featsForBeating(progress, rival, run.id)
    : {};
}
