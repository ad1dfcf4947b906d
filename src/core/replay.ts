import type { Rules } from './game';
import { Tape, type Recording } from './recording';
import { Simulation } from './simulation';

/** Plays a recording through the rules, which is the only way a shared score is believed. */
export function replay(rules: Rules, seed: number, recording: Recording): Simulation {
  const simulation = new Simulation(rules, seed);
  const tape = new Tape(recording);
  while (simulation.tick < recording.ticks) simulation.step(tape.inputAt(simulation.tick));
  return simulation;
}
