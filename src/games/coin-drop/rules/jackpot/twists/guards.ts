import { clamp } from '../../../../../core/math';
import { ticksIn } from '../../../../../core/time';
import { FIELD } from '../../tuning';
import { dollarsOf, mint, placeOfCoin, type Coin, type Mint, type WaveEvents } from '../coin';

const HIDDEN_TICKS = ticksIn(0.45);
const SLIDE_TICKS = 8;
const OUT_TICKS = ticksIn(1.15);
const CYCLE_TICKS = HIDDEN_TICKS + OUT_TICKS + 2 * SLIDE_TICKS;
/** It trembles for this long before it ducks back. */
const TELL_TICKS = ticksIn(0.35);
/** Near enough that a careless press finds the guard. */
const PEEP = 106;

/** No Roman coin falls alone: each gets a Canadian one to shelter behind. */
export function withGuards(coins: readonly Coin[], from: Mint): Coin[] {
  return coins.flatMap((coin) => {
    if (coin.kind !== 'roman') return coin;
    const guard = { ...mint(from, 'canadian'), gap: 0, tiedTo: coin.id };
    return [guard, { ...coin, tiedTo: guard.id, shown: 0 }];
  });
}

export function isSheltering({ kind, tiedTo }: Coin): boolean {
  return kind === 'roman' && tiedTo !== null;
}

/** It keeps to its guard, and peeps out on the side that has more room. */
export function shelter(coin: Coin, guard: Coin, events: WaveEvents): void {
  const tick = (coin.age % CYCLE_TICKS) - HIDDEN_TICKS;
  const ticksToHide = SLIDE_TICKS + OUT_TICKS - tick;
  if (tick === 0) coin.side = guard.x < FIELD.width / 2 ? 1 : -1;
  coin.shown = clamp(Math.min(tick, ticksToHide + SLIDE_TICKS) / SLIDE_TICKS, 0, 1);
  coin.value = ticksToHide > TELL_TICKS ? dollarsOf(coin) : 0;
  coin.x = clamp(guard.x + coin.side * coin.shown * PEEP, coin.radius, FIELD.width - coin.radius);
  coin.y = guard.y;
  coin.vx = guard.vx;
  coin.vy = guard.vy;
  if (tick === SLIDE_TICKS) events.push({ type: 'peeped', at: placeOfCoin(coin) });
}

/** With its guard gone, it falls like any other. */
export function leaveShelter(coin: Coin): void {
  coin.tiedTo = null;
  coin.shown = 1;
  coin.value = dollarsOf(coin);
}
