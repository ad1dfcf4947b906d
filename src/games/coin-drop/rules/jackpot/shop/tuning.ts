// Rules version 3.
import { ticksIn } from '../../../../../core/time';
import type { PerkId } from '../machine/perks/index';
import type { Twist, WavePlan } from '../tuning';

/** The perks that the shop stocks. */
export const FAMILIES: readonly { id: string; perks: readonly PerkId[] }[] = [
  { id: 'chain', perks: ['firecracker', 'lightning', 'domino', 'magnet', 'snowball', 'popcorn'] },
  { id: 'mint', perks: ['press', 'pinball', 'trampoline', 'sacks', 'polish'] },
  { id: 'danger', perks: ['autumn', 'closeShave', 'daredevil', 'shedding', 'umbrella'] },
  { id: 'combo', perks: ['ladder', 'thermometer', 'net', 'encore', 'drumroll'] },
  { id: 'bank', perks: ['interest', 'safe', 'mouse', 'nestEgg', 'dividend'] },
];

/** These are of little use alone, so the first shop leaves them out. */
export const NOT_FIRST: readonly PerkId[] = [
  'domino',
  'snowball',
  'popcorn',
  'polish',
  'umbrella',
  'thermometer',
  'encore',
  'interest',
  'safe',
];

export const SLOTS = 5;
export const MOST_STARS = 3;
/** What the largest set of one family adds to all money, in percent, by its size. */
export const SET_BONUS = [0, 0, 0, 40, 80, 120] as const;
/** A perk's usual price, as a share of the next goal. */
export const PRICE_SHARE = 0.7;

/** What each adds to all money, in percent. It makes up for what the twist costs a regular player. */
export const BONUS: Readonly<Record<Twist, number>> = {
  wind: 60,
  blackout: 100,
  bags: 10,
  flip: 85,
  fountain: 50,
  guards: 75,
  chain: 5,
  pegs: 125,
};

/** Keys 1 to 5 need no aim, so they ask for timing instead. */
export const KEY_LINE = { top: 906, bottom: 1017 } as const;

/** The machine before any perk. */
export const BARE_MACHINE = { reach: 125, changeDollars: 5 } as const;

/** The pieces of change that fall in a second. */
export function drizzleOf(wave: number): number {
  return 2.5 + 0.4 * wave;
}

/** They climb steeply to wave 4, and then by half as much again and more, so every machine is outrun. */
function goalOf(wave: number): number {
  let goal = 100;
  for (let passed = 1; passed < wave; passed++)
    goal *= [2.5, 2.4, 2.6][passed - 1] ?? 1.47 + passed / 80;
  let unit = 10;
  while (goal >= 100 * unit) unit *= 10;
  return unit * Math.round(goal / unit);
}

export function planOfWave(wave: number): WavePlan {
  const past = wave - 1;
  const fallSeconds = 1.8 + 1.2 / (1 + past / 12);
  return {
    us: 12 + past,
    roman: 3 + Math.floor(past / 3),
    canadian: 5 + Math.floor(past / 2),
    goal: goalOf(wave),
    gapSeconds: 1 / (1.2 + 0.4 * (past / (past + 8))),
    fallSeconds,
    stack: [2, 8].filter((from) => wave >= from).length,
    decisionAge: ticksIn(0.4 * fallSeconds),
    feverGapTicks: ticksIn(0.5),
  };
}
