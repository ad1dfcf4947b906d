// Bots' runs of an endless mode, and the statistics that are taken of them.
import { autoplay } from '../../src/core/bots/autoplay';
import { SKILLS } from '../../src/core/bots/bot';
import { finalScore } from '../../src/core/game';
import { TICKS_PER_SECOND, ticksIn } from '../../src/core/time';

/** A run still going after this long is taken never to end. */
const MOST_TICKS = ticksIn(30 * 60);

export const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];
export const percentOf = (items, test) => (100 * items.filter(test).length) / items.length;
export const scores = (runs) => runs.map(({ score }) => score);
export const medianScore = (runs) => median(scores(runs));

export function play(game, seed, skill, options) {
  const { simulation } = autoplay(game, seed, SKILLS[skill], { mostTicks: MOST_TICKS, ...options });
  const { status, tick } = simulation;
  return {
    score: finalScore(status),
    seconds: tick / TICKS_PER_SECOND,
    hasEnded: status.phase === 'over',
    status,
  };
}
