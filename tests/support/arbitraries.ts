import * as fc from 'fast-check';
import { IDLE, STOP } from '../../src/core/input';
import { Recorder } from '../../src/core/recording';
import { Simulation } from '../../src/core/simulation';

const press = fc.record({
  column: fc.nat(1023),
  row: fc.nat(1023),
  fraction: fc.nat(15),
  touch: fc.boolean(),
});

/** Any input at all, each followed by some ticks of holding its steering. */
export const anyPlay = fc.array(
  fc.record({
    input: fc.record({
      presses: fc.array(press, { maxLength: 3 }),
      steer: fc.nat(STOP),
      answer: fc.nat(2),
    }),
    hold: fc.nat(70),
  }),
  { minLength: 1, maxLength: 120, size: 'max' },
);

export const anySeed = fc.nat(0xff_ff_ff_ff);

export function recordingOfPlay(play, afterInput = () => {}) {
  const recorder = new Recorder();
  for (const { input, hold } of play) {
    for (let tick = 0; tick <= hold; tick++) {
      const now = tick === 0 ? input : { ...IDLE, steer: input.steer };
      recorder.add(now);
      afterInput(now);
    }
  }
  return recorder.recording;
}

export function playOut(game, seed, play, afterTick = () => {}) {
  const simulation = new Simulation(game, seed);
  const recording = recordingOfPlay(play, (input) => afterTick(simulation, simulation.step(input)));
  return { simulation, recording };
}
