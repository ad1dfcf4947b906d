import { playRival } from '../../src/core/bots/rivalRun';

/** All at once, which can take seconds. */
export function scoreOfRival(game, seed, rival) {
  const work = playRival(game, seed, rival);
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
