import type { Point } from '../../../../core/geometry';
import type { Message } from '../../../../core/message';
import { Random, type RandomState } from '../../../../core/random';
import type { Thing } from '../../../../core/scene';
import { TICKS_PER_SECOND } from '../../../../core/time';
import type { ComboEvent } from '../../../shared/rules/combo';
import { FIELD, SPEED_DEVIATION } from '../tuning';
import { KINDS, type Kind, type WavePlan } from './tuning';

/** Anything that falls. Its `value` is 0 while it gives warning that it is about to turn or hide. */
export interface Coin extends Thing {
  kind: Kind;
  /** Ticks since it was released. */
  age: number;
  /** Ticks from its release to the next one's. */
  gap: number;
  /** It gains `gravity` each tick until it falls at this speed. */
  topSpeed: number;
  gravity: number;
  /** Letting it go costs no step of the combo. */
  isExtra: boolean;
  /** It has been there for the taking, and untimed play has stopped for it. */
  wasOffered: boolean;
  /** A two-faced coin's ticks until it turns over, and otherwise 0. */
  ticksToFlip: number;
  /** A link's place in its chain, from 1, and otherwise 0. */
  number: number;
  /** The id of a link's chain, or of the other one of a guard and the Roman coin that it shelters. */
  tiedTo: number | null;
  /** Which way a sheltering coin peeps out, and how far out it is, from 0 to 1. */
  side: number;
  shown: number;
  /** Ticks until it can no longer be told in the dark. */
  glowTicks: number;
}

/** Where a wave's coins come from. */
export interface Mint {
  plan: WavePlan;
  stream: RandomState;
  nextId: number;
}

export type WaveEvent =
  | ComboEvent
  | ({ say?: Message } & (
      | { type: 'released' | 'joining' | 'joined' | 'gustComing' }
      | { type: 'taken'; kind: Kind; at: Point; amount: number; streak: number }
      | { type: 'fell'; kind: Kind; at: Point }
      | { type: 'reset'; at: Point; lost: number }
      | { type: 'missed' | 'chainBroke' | 'bounced' | 'thrown'; at: Point }
      | { type: 'turning' | 'flipped' | 'peeped' | 'gilded'; at: Point }
    ));

export type WaveEvents = Pick<WaveEvent[], 'push'>;

const GRAVITY = 0.22;

export function mint(from: Mint, kind: Kind): Coin {
  const { radius, dollars } = KINDS[kind];
  const random = new Random(from.stream);
  const meanSpeed = FIELD.height / (from.plan.fallSeconds * TICKS_PER_SECOND);
  const speed = random.gaussian(meanSpeed, meanSpeed * SPEED_DEVIATION);
  return {
    id: from.nextId++,
    kind,
    role: kind === 'canadian' ? 'hazard' : 'reward',
    value: dollars,
    radius,
    x: random.between(radius, FIELD.width - radius),
    y: radius,
    vx: 0,
    vy: speed,
    age: 0,
    gap: 0,
    topSpeed: speed,
    gravity: GRAVITY,
    isExtra: false,
    wasOffered: false,
    ticksToFlip: 0,
    number: 0,
    tiedTo: null,
    side: 1,
    shown: 1,
    glowTicks: 0,
  };
}

/** Turns a coin to show this face. */
export function showFace(coin: Coin, kind: 'us' | 'canadian'): void {
  coin.kind = kind;
  coin.role = kind === 'us' ? 'reward' : 'hazard';
  coin.radius = KINDS[kind].radius;
  coin.value = KINDS[kind].dollars;
}

/** What it pays before the combo. */
export function dollarsOf({ kind, number }: Coin): number {
  return KINDS[kind].dollars * Math.max(1, number);
}

/** Whether it is a reward now, or will be when it turns over. */
export function canPay(coin: Coin): boolean {
  return coin.kind !== 'canadian' || coin.ticksToFlip > 0;
}

export function placeOfCoin({ x, y }: Coin): Point {
  return { x, y };
}

/** One tick of flight. It rebounds from the sides. */
export function fly(coin: Coin): void {
  coin.x += coin.vx;
  coin.y += coin.vy;
  coin.vy = Math.min(coin.topSpeed, coin.vy + coin.gravity);
  if (coin.x < coin.radius) coin.vx = Math.abs(coin.vx);
  if (coin.x > FIELD.width - coin.radius) coin.vx = -Math.abs(coin.vx);
}
