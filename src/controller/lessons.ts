import { guestOf, type Run } from '../scores/run';
import type { Arcade } from '../store/arcadeStore';
import type { RunSlice } from '../store/runSlice';

/** A game or a mode is new until the player has scored in it, or has skipped the lesson. */
export function lessonFor({ runs, progress }: Arcade, run: Run): RunSlice['lesson'] {
  const { cabinet, setup, untimed } = run;
  const scored = runs.filter(({ game, result }) => game === cabinet.id && result.score > 0);
  const wasSkipped = progress.lessonsSkipped.includes(cabinet.id);
  const isGuest = guestOf(run) !== undefined;
  // In a round the hand gives the answer away, which is no way to decide a match.
  const mayCoach = !untimed && !(isGuest && cabinet.rounds);
  if (!wasSkipped && scored.length === 0 && mayCoach) return 'hand';
  const isNewMode = !wasSkipped && scored.every((one) => one.setup.mode !== setup.mode);
  return isNewMode || isGuest || untimed ? 'legend' : 'none';
}
