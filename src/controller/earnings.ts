// What a run in play adds to its owner's progress.
import type { Progress } from '../career/progress';
import { ticketsForRun } from '../career/tickets';
import { versionOf } from '../core/cabinet';
import type { Playthrough } from '../runtime/live/playthrough';
import type { Run } from '../scores/run';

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
