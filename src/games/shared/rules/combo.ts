import type { Readout } from '../../../core/game';
import { itemAt } from '../../../core/lists';
import { message, type Message } from '../../../core/message';
import { ticksIn } from '../../../core/time';

/** The rewards in a row that reach x1, x2, x3 and x4. */
export const STEPS = [0, 5, 10, 20] as const;
export const FEVER_STREAK = 30;
export const FEVER_TICKS = ticksIn(5);

export interface Combo {
  streak: number;
  longest: number;
  /** Ticks left of a fever, in which the streak neither grows nor breaks. */
  feverTicks: number;
  /** The streak that reaches each multiplier, from x1. */
  steps: readonly number[];
  /** A fever comes each time that the streak is this much longer than `feverFrom`. */
  feverStreak: number;
  feverFrom: number;
}

export type ComboEvent = { say?: Message } & (
  | { type: 'comboRose' | 'comboSlipped'; multiplier: number }
  | { type: 'comboLost'; streak: number; multiplier: number }
  | { type: 'feverBegan' | 'feverEnded' }
);

type Events = Pick<ComboEvent[], 'push'>;

export function createCombo(): Combo {
  return {
    streak: 0,
    longest: 0,
    feverTicks: 0,
    steps: STEPS,
    feverStreak: FEVER_STREAK,
    feverFrom: 0,
  };
}

export function multiplierOf({ streak, steps }: Combo): number {
  let multiplier = 1;
  while (streak >= (steps[multiplier] ?? Infinity)) multiplier++;
  return multiplier;
}

export function isFever(combo: Combo): boolean {
  return combo.feverTicks > 0;
}

/** The multiplier that the last of so many more rewards in a row would earn. */
export function multiplierAfter(combo: Combo, rewards: number): number {
  return multiplierOf(isFever(combo) ? combo : { ...combo, streak: combo.streak + rewards });
}

/** A reward was taken. Returns the multiplier that it earns. */
export function extendCombo(combo: Combo, events: Events): number {
  const before = multiplierOf(combo);
  if (isFever(combo)) return before;
  combo.longest = Math.max(combo.longest, ++combo.streak);
  const multiplier = multiplierOf(combo);
  if (multiplier > before)
    events.push({ type: 'comboRose', multiplier, say: message('combo.rose', { multiplier }) });
  if ((combo.streak - combo.feverFrom) % combo.feverStreak === 0) {
    combo.feverTicks = FEVER_TICKS;
    events.push({ type: 'feverBegan', say: message('combo.fever') });
  }
  return multiplier;
}

/** A hazard, or a press on nothing. */
export function breakCombo(combo: Combo, events: Events): void {
  const { streak } = combo;
  if (isFever(combo) || streak === 0) return;
  const multiplier = multiplierOf(combo);
  combo.streak = combo.feverFrom = 0;
  events.push({
    type: 'comboLost',
    streak,
    multiplier,
    say: multiplier > 1 ? message('combo.lost') : undefined,
  });
}

/** A reward was let go, which costs one step. */
export function slipCombo(combo: Combo, events: Events): void {
  if (isFever(combo) || combo.streak === 0) return;
  combo.streak = combo.steps[multiplierOf(combo) - 2] ?? 0;
  events.push({ type: 'comboSlipped', multiplier: multiplierOf(combo) });
}

/** Once for each tick of play. */
export function tickCombo(combo: Combo, events: Events): void {
  if (isFever(combo) && --combo.feverTicks === 0) events.push({ type: 'feverEnded' });
}

/** How far the streak is on its way to the next step, or to a fever if that comes first. */
export function comboProgress(combo: Combo): { part: number; whole: number; isToStep: boolean } {
  const { streak, steps, feverStreak, feverFrom } = combo;
  const multiplier = multiplierOf(combo);
  const lastFever = streak - ((streak - feverFrom) % feverStreak);
  const from = Math.max(itemAt(steps, multiplier - 1), lastFever);
  const to = Math.min(steps[multiplier] ?? Infinity, lastFever + feverStreak);
  return { part: streak - from, whole: to - from, isToStep: to === steps[multiplier] };
}

export function comboReadout(combo: Combo): Readout {
  return { id: 'combo', value: message('combo.times', { multiplier: multiplierOf(combo) }) };
}

/** The meter's bar, in words. */
export function comboGauge(combo: Combo): Message {
  if (isFever(combo)) return message('combo.fever');
  const { part, whole, isToStep } = comboProgress(combo);
  const next = multiplierOf(combo) + 1;
  const count = whole - part;
  return message(isToStep ? 'combo.toStep' : 'combo.toFever', { count, next });
}

/** Its number too, for a mode that has no readout of that. */
export function comboMeterGauges(combo: Combo): Message[] {
  const label = message('readout.combo');
  return [
    message('spoken.readout', { label, value: comboReadout(combo).value }),
    comboGauge(combo),
  ];
}
