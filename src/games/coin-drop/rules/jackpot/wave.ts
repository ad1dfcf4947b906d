import { takeOrSkip } from '../../../../core/aiming';
import type { Choice } from '../../../../core/game';
import { isInside, type Point } from '../../../../core/geometry';
import { message } from '../../../../core/message';
import { Random, startStream } from '../../../../core/random';
import { thingWithId } from '../../../../core/scene';
import { isFever, type Combo } from '../../../shared/rules/combo';
import { createTally, type LevelTally } from '../level';
import { FIELD } from '../tuning';
import { canPay, fly, mint, placeOfCoin, type Coin, type Mint, type WaveEvents } from './coin';
import { lineUp } from './lineUp';
import { FEVER_TAIL_TICKS, JOIN_WARNING_TICKS, type Twist, type WavePlan } from './tuning';
import { GLOW_TICKS, isLit } from './twists/blackout';
import { isLocked, withoutChain } from './twists/chain';
import { stepFlip } from './twists/flip';
import { throwUp } from './twists/fountain';
import { isSheltering, leaveShelter, shelter } from './twists/guards';
import { bounceOffPegs } from './twists/pegs';
import { blow, createWind, stepWind, type Wind } from './twists/wind';

export interface Wave extends Mint {
  number: number;
  /** The newest first. */
  twists: readonly Twist[];
  /** Those that act now. */
  inForce: readonly Twist[];
  /** Twists that perks have brought, which act all through the wave and pay no bonus. */
  fixtures: readonly Twist[];
  /** The coins that are next to fall, and those that wait for the older twists to join. */
  waiting: Coin[];
  later: Coin[];
  falling: Coin[];
  /** The falling coins that can be told for what they are, and are not waiting their turn. */
  inSight: Coin[];
  coinsAtFirst: number;
  tick: number;
  ticksToRelease: number;
  ticksToJoin: number;
  wind: Wind;
  tally: LevelTally;
  /** What Canadian coins have taken. */
  wiped: number;
  /** The id of the coin that untimed play stops for on this tick. */
  offered: number | null;
}

export function createWave(
  seed: number,
  number: number,
  plan: WavePlan,
  twists: readonly Twist[],
  fixtures: readonly Twist[] = [],
): Wave {
  const stream = startStream(seed, `wave ${number}`);
  const from = { plan, stream, nextId: number * 10_000 };
  const [waiting, later] = lineUp(twists, fixtures, from);
  return {
    ...from,
    number,
    twists,
    inForce: twists.slice(0, 1),
    fixtures,
    waiting,
    later,
    falling: [],
    inSight: [],
    coinsAtFirst: waiting.length + later.length,
    tick: 0,
    ticksToRelease: 0,
    ticksToJoin: 0,
    wind: createWind(new Random(stream)),
    tally: createTally(),
    wiped: 0,
    offered: null,
  };
}

export function hasTwist({ inForce, fixtures }: Wave, twist: Twist): boolean {
  return inForce.includes(twist) || fixtures.includes(twist);
}

/** A fever puts the lights back on. */
export function isDark(wave: Wave, combo: Combo): boolean {
  return hasTwist(wave, 'blackout') && !isFever(combo);
}

export function breakChain(wave: Wave, link: Coin, events: WaveEvents): void {
  wave.falling = withoutChain(link, wave.falling);
  wave.waiting = withoutChain(link, wave.waiting);
  events.push({ type: 'chainBroke', at: placeOfCoin(link), say: message('say.chainBroke') });
}

function move(wave: Wave, coin: Coin, events: WaveEvents): void {
  coin.age++;
  if (coin.ticksToFlip > 0) stepFlip(coin, events);
  if (isSheltering(coin)) {
    const guard = thingWithId(wave.falling, coin.tiedTo ?? undefined);
    if (guard?.kind === 'canadian') {
      shelter(coin, guard, events);
      return;
    }
    leaveShelter(coin);
  }
  fly(coin);
  // A chain is too heavy to be blown or bounced about.
  if (coin.kind === 'link') return;
  if (hasTwist(wave, 'wind')) blow(coin, wave.wind);
  if (hasTwist(wave, 'pegs')) bounceOffPegs(coin, events);
}

function isGone(coin: Coin): boolean {
  return coin.y - coin.radius > FIELD.height;
}

/** Told where a coin fell that the player should have had. */
type OnSlip = (at: Point) => void;

function letGo(wave: Wave, coin: Coin, events: WaveEvents, onSlip: OnSlip): void {
  wave.falling = wave.falling.filter((other) => other !== coin);
  events.push({ type: 'fell', kind: coin.kind, at: placeOfCoin(coin) });
  if (coin.kind === 'link') breakChain(wave, coin, events);
  // One that was hidden or face down all the way is not the player's fault.
  if (canPay(coin) && coin.wasOffered && !coin.isExtra) onSlip(placeOfCoin(coin));
}

function release(wave: Wave, coin: Coin, events: WaveEvents): void {
  wave.falling.push(coin);
  events.push({ type: 'released' });
  if (!hasTwist(wave, 'fountain') || coin.kind === 'link') return;
  throwUp(coin, wave);
  if (!isSheltering(coin)) events.push({ type: 'thrown', at: placeOfCoin(coin) });
}

/** A fever holds the wave's own coins back, and rains others that cost nothing to let go. */
function rain(wave: Wave, { feverTicks }: Combo, events: WaveEvents): void {
  if (feverTicks % wave.plan.feverGapTicks !== 0 || feverTicks < FEVER_TAIL_TICKS) return;
  release(wave, { ...mint(wave, 'us'), isExtra: true }, events);
}

function releaseDue(wave: Wave, events: WaveEvents): void {
  if (wave.ticksToJoin > 0) {
    if (--wave.ticksToJoin > 0) return;
    wave.inForce = wave.twists;
    wave.waiting = wave.later.splice(0);
    events.push({ type: 'joined' });
  }
  for (wave.ticksToRelease--; wave.ticksToRelease <= 0;) {
    const coin = wave.waiting.shift();
    if (!coin) break;
    release(wave, coin, events);
    wave.ticksToRelease = coin.gap;
  }
  if (wave.waiting.length > 0 || wave.later.length === 0) return;
  wave.ticksToJoin = JOIN_WARNING_TICKS;
  const [, second, third] = wave.twists.map((twist) => message(`choice.${twist}`));
  const say =
    second && message(third ? 'say.twoJoin' : 'say.oneJoins', { second, third: third ?? '' });
  events.push({ type: 'joining', say });
}

function isWorthAsking(coin: Coin, { decisionAge }: WavePlan): boolean {
  const isReady = coin.value > 0 || !canPay(coin);
  return isReady && !coin.wasOffered && coin.age >= decisionAge && isInside(coin, FIELD);
}

function look(wave: Wave, combo: Combo): void {
  const isInDark = isDark(wave, combo);
  for (const coin of wave.falling) {
    coin.glowTicks =
      !isInDark || isLit(coin, wave.tick) ? GLOW_TICKS : Math.max(0, coin.glowTicks - 1);
  }
  wave.inSight = wave.falling.filter(
    (coin) => coin.glowTicks > 0 && coin.shown === 1 && !isLocked(coin),
  );
  const coin = wave.inSight.find((one) => isWorthAsking(one, wave.plan));
  wave.offered = coin?.id ?? null;
  if (coin) coin.wasOffered = true;
}

export function stepWave(wave: Wave, combo: Combo, events: WaveEvents, onSlip: OnSlip): void {
  wave.tick++;
  if (hasTwist(wave, 'wind')) stepWind(wave.wind, new Random(wave.stream), events);
  for (const coin of wave.falling) move(wave, coin, events);
  for (let coin; (coin = wave.falling.find(isGone));) letGo(wave, coin, events, onSlip);
  if (isFever(combo)) rain(wave, combo, events);
  else releaseDue(wave, events);
  look(wave, combo);
}

export function rewardsLeft({ falling, waiting, later }: Wave): Coin[] {
  return [...falling, ...waiting, ...later].filter(canPay);
}

/** It does not wait for the last Canadian coins to land. */
export function isFinished(wave: Wave, combo: Combo): boolean {
  const isAllOut = wave.waiting.length === 0 && wave.later.length === 0;
  return isAllOut && !isFever(combo) && !wave.falling.some(canPay);
}

export function hasMetGoal({ tally, plan }: Wave): boolean {
  return tally.score >= plan.goal;
}

/** From 0 to 1: how many of its coins have been released. */
export function progressOf({ waiting, later, coinsAtFirst }: Wave): number {
  return 1 - (waiting.length + later.length) / coinsAtFirst;
}

/** Untimed play stops for each coin in turn. */
export function coinChoices({ inSight, offered }: Wave, worthOf: (coin: Coin) => number): Choice[] {
  const coin = thingWithId(inSight, offered ?? undefined);
  if (!coin) return [];
  const about = message(`about.${coin.kind}`, { amount: worthOf(coin), number: coin.number });
  return takeOrSkip(coin, about, inSight, FIELD);
}
