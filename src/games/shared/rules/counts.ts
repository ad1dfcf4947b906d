import { accuracy } from '../../../core/aiming';
import type { Counts, Readout } from '../../../core/game';
import { figure, percent } from '../../../core/message';

/** The counts that a state keeps as it goes. */
export type Counter = Record<string, number>;

export function addCounts(counter: Counter, more: Counts): void {
  for (const name in more) counter[name] = (counter[name] ?? 0) + (more[name] ?? 0);
}

/** Adds one to each count whose case it is. */
export function countCases(counter: Counter, cases: Readonly<Record<string, boolean>>): void {
  for (const name in cases) if (cases[name]) counter[name] = (counter[name] ?? 0) + 1;
}

export function countMost(counter: Counter, name: string, amount: number): void {
  counter[name] = Math.max(counter[name] ?? 0, amount);
}

/** `name` is the longest streak, and `<name>.now` the one that is under way. */
export function countStreak(counter: Counter, name: string, goesOn: boolean): void {
  const length = goesOn ? (counter[`${name}.now`] ?? 0) + 1 : 0;
  counter[`${name}.now`] = length;
  countMost(counter, name, length);
}

export function countTaken(counter: Counter, kind: string): void {
  addCounts(counter, { [`taken.${kind}`]: 1 });
}

/** A count as an ending shows it. */
export function countFact(counts: Counts, id: string): Readout {
  return { id, value: figure(counts[id] ?? 0) };
}

export function accuracyFact({ hits = 0, presses = 0 }: Counts): Readout {
  return { id: 'accuracy', value: percent(accuracy(hits, presses)) };
}
