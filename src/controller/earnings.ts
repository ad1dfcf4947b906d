// What a run in play adds to its owner's progress.
import type { Progress } from '../career/progress';
import { ticketsForRun } from '../career/tickets';
import { versionOf } from '../core/cabinet';
import type { Playthrough } from '../runtime/live/playthrough';
import type { Run } from '../scores/run';

/** Asked whenever the run has a new result. Progress keeps the most that it has been told. */
export function earningsOf(run: Run, { simulation, recording }: Playthrough): Partial<Progress> {
  const [table] = versionOf(run.cabinet, run.setup).tables;
  const tickets = ticketsForRun(simulation.status, recording, table);
  return { runsPaid: tickets > 0 ? { [run.id]: tickets } : {} };
}
