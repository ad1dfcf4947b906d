export const TICKS_PER_SECOND = 60;

export function ticksIn(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

/** What a countdown shows: it reads 0 only when no tick is left. */
export function secondsShown(ticksLeft: number): number {
  return Math.ceil(ticksLeft / TICKS_PER_SECOND);
}
