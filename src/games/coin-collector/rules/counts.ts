// What missions ask of Easy, Medium and Hard.
import { distance, type Point } from '../../../core/geometry';
import { ticksIn } from '../../../core/time';
import { countCases, countMost, type Counter } from '../../shared/rules/counts';
import { FAR_EDGE, NEAR_EDGE, SQUARE } from './square';
import { isUrgent, type Timer } from './timer';

const BURST_TICKS = ticksIn(3);
/** It takes in the cell at a corner. */
const BESIDE = 1.5 * SQUARE.stride;

export interface Tally {
  counts: Counter;
  /** What the clock read at each of the latest coins. */
  burst: number[];
  /** The smallest box that holds the mouse's way so far. */
  roamed: { left: number; right: number; top: number; bottom: number };
}

export function createTally({ x, y }: Point): Tally {
  return { counts: {}, burst: [], roamed: { left: x, right: x, top: y, bottom: y } };
}

export function countStep({ roamed }: Tally, { x, y }: Point): void {
  roamed.left = Math.min(roamed.left, x);
  roamed.right = Math.max(roamed.right, x);
  roamed.top = Math.min(roamed.top, y);
  roamed.bottom = Math.max(roamed.bottom, y);
}

export function countCoin(
  tally: Tally,
  coin: Point,
  things: readonly (Point & { kind: string })[],
  { ticksLeft }: Timer,
): void {
  tally.burst = [...tally.burst.filter((then) => then - ticksLeft <= BURST_TICKS), ticksLeft];
  countMost(tally.counts, 'coinsInThreeSeconds', tally.burst.length);
  countCases(tally.counts, {
    coinsBesideACat: things.some((one) => one.kind === 'cat' && distance(one, coin) <= BESIDE),
  });
}

export function countWin({ counts, roamed }: Tally, timer: Timer): void {
  const slack = SQUARE.stride / 4;
  countCases(counts, {
    wins: true,
    lastMomentWins: isUrgent(timer),
    winsRoundTheEdges:
      Math.max(roamed.left, roamed.top) <= NEAR_EDGE + slack &&
      Math.min(roamed.right, roamed.bottom) >= FAR_EDGE - slack,
  });
  countMost(counts, 'percentToSpare', Math.floor((100 * timer.ticksLeft) / timer.ticksAllowed));
}
