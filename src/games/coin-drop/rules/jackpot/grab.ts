import { thingUnder } from '../../../../core/aiming';
import type { Point } from '../../../../core/geometry';
import { FRACTIONS, placeOf, type Press } from '../../../../core/input';
import { remove } from '../../../../core/lists';
import { message } from '../../../../core/message';
import { placeAfter } from '../../../../core/scene';
import { extendCombo, isFever, type Combo } from '../../../shared/rules/combo';
import { countTaken } from '../../../shared/rules/counts';
import { FIELD } from '../tuning';
import { canPay, dollarsOf, placeOfCoin, showFace, type Coin, type WaveEvents } from './coin';
import { burst } from './twists/bags';
import { isLocked, unlockNext } from './twists/chain';
import { breakChain, type Wave } from './wave';

/** A fever leaves nothing to fear: Canadian coins turn to gold, and chains come undone. */
function gild(coin: Coin, events: WaveEvents): void {
  if (coin.kind === 'canadian' || coin.ticksToFlip > 0) {
    coin.wasOffered &&= canPay(coin);
    coin.ticksToFlip = 0;
    showFace(coin, 'us');
    events.push({ type: 'gilded', at: placeOfCoin(coin) });
  }
  coin.role = 'reward';
  coin.isExtra = true;
}

/** What can be seen comes first. Failing that, a press in the dark takes whatever is there. */
export function coinUnder({ falling, inSight }: Wave, press: Press): Coin | undefined {
  const exposed = falling.filter(({ shown }) => shown === 1);
  const seen = thingUnder(
    exposed.filter((coin) => inSight.includes(coin)),
    press,
    FIELD,
  );
  return seen ?? thingUnder(exposed, press, FIELD);
}

/** Counts a press, and takes the coin under it off the field. Returns where that was drawn. */
export function grab(wave: Wave, coin: Coin | undefined, press: Press): Point {
  const { tally } = wave;
  tally.presses++;
  if (!coin) return placeOf(press, FIELD);
  remove(wave.falling, coin);
  if (coin.role === 'reward') {
    tally.grabs++;
    tally.ticksToGrab += coin.age;
  }
  return placeAfter(coin, press.fraction / FRACTIONS);
}

/** All that follows from taking a reward but the money. Returns the multiplier that it earns. */
export function collect(
  wave: Wave,
  combo: Combo,
  coin: Coin,
  at: Point,
  events: WaveEvents,
): number {
  const wasFever = isFever(combo);
  const multiplier = extendCombo(combo, events);
  const amount = dollarsOf(coin) * multiplier;
  countTaken(wave.tally.taken, coin.kind);
  events.push({ type: 'taken', kind: coin.kind, at, amount, streak: combo.streak });
  if (coin.kind === 'bag') wave.falling.push(...burst(coin, wave));
  if (coin.kind === 'link') unlockNext(coin, [...wave.falling, ...wave.waiting]);
  if (isFever(combo) && !wasFever) for (const other of wave.falling) gild(other, events);
  return multiplier;
}

/** For a press that took a hazard, or nothing. */
export function penalise(wave: Wave, coin: Coin | undefined, at: Point, events: WaveEvents): void {
  const { tally } = wave;
  if (!coin) {
    events.push({ type: 'missed', at });
  } else if (isLocked(coin)) {
    breakChain(wave, coin, events);
  } else {
    events.push({ type: 'reset', at, lost: tally.score, say: message('say.reset') });
    wave.wiped += tally.score;
    tally.score = 0;
  }
}
