import { IDLE } from '../../src/core/input';
import { Random } from '../../src/core/random';

/** Plays a microgame alone. `choose` gives an input, and how many ticks to hold it. */
export function playAlone(rules, tier, seed, choose, dt = 1 / 60) {
  const state = rules.start(tier, new Random(seed, 'test'));
  const clock = { time: 0, dt };
  while (clock.time < rules.beats / 2) {
    const { input = IDLE, ticks = 1 } = choose(state, clock) ?? {};
    for (let tick = 0; tick < ticks && clock.time < rules.beats / 2; tick++, clock.time += dt) {
      const outcome = rules.step(state, input, clock, () => {});
      if (outcome) return outcome;
    }
  }
  return rules.whenTimeIsUp;
}
