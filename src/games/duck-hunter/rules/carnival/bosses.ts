import type { Point } from '../../../../core/geometry';
import { itemAt } from '../../../../core/lists';
import { Random } from '../../../../core/random';
import { TICKS_PER_SECOND, ticksIn } from '../../../../core/time';
import type { Flight } from './flight';
import type { Part } from './targets';

const DESIGNS = ['airship', 'kraken'] as const;

export interface Boss {
  design: (typeof DESIGNS)[number];
  /** The weak points still to be hit, and how many there were. */
  health: number;
  fullHealth: number;
  /** How many show at once. */
  volley: number;
  clock: number;
}

/** How long a weak point shows, at the first wave's pace. */
const OPEN_SECONDS = 4.4;
export const ARRIVAL_TICKS = ticksIn(1.2);

const AIRSHIP_SWAY = { across: 130, down: 25, period: 11, phase: 0 };
export const AIRSHIP: Flight = { x: 500, y: 400, sway: AIRSHIP_SWAY };
/** From the middle of the airship. */
const PORTHOLES: readonly Point[] = [
  { x: -190, y: -30 },
  { x: -75, y: -75 },
  { x: 40, y: -30 },
  { x: 155, y: -10 },
  { x: -95, y: 150 },
  { x: 45, y: 150 },
];

/** `met` counts the bosses before it. */
export function createBoss(met: number): Boss {
  const volley = Math.min(5, 3 + met);
  const design = itemAt(DESIGNS, met % DESIGNS.length);
  return { design, health: 4 * volley, fullHealth: 4 * volley, volley, clock: 0 };
}

/** Some portholes open, and one of them on a decoy. All move with the hull. */
function openPortholes(count: number, seconds: number, random: Random): Part[] {
  const sway = { ...AIRSHIP_SWAY, phase: (seconds + OPEN_SECONDS / 2) / AIRSHIP_SWAY.period };
  return random
    .shuffled(PORTHOLES)
    .slice(0, count + 1)
    .map(({ x, y }, index) => ({
      kind: index === 0 ? 'decoy' : 'weakPoint',
      lasts: OPEN_SECONDS,
      flight: { x: AIRSHIP.x + x, y: AIRSHIP.y + y, sway },
    }));
}

/** Tentacles hold weak points up in pairs, which cross half-way through. */
function raiseTentacles(count: number, random: Random): Part[] {
  const meetings = random
    .shuffled([200, 330, 460])
    .map((y) => ({ x: random.between(300, 700), y }));
  return Array.from({ length: count }, (_, index) => ({
    kind: 'weakPoint',
    lasts: OPEN_SECONDS,
    meets: true,
    delay: 0.5 * (index >> 1),
    flight: {
      ...itemAt(meetings, index >> 1),
      sway: { across: index % 2 === 0 ? 210 : -210, down: -20, period: 14, phase: 0 },
    },
  }));
}

/** The weak points that show from the next tick. */
export function drawVolley(boss: Boss, pace: number, random: Random): Part[] {
  const count = Math.min(boss.volley, boss.health);
  return boss.design === 'airship'
    ? openPortholes(count, (boss.clock * pace) / TICKS_PER_SECOND, random)
    : raiseTentacles(count, random);
}
