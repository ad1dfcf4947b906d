import { repeated } from '../../../../core/lists';
import { Random } from '../../../../core/random';
import { ticksIn } from '../../../../core/time';
import { mint, type Coin, type Mint } from './coin';
import { SOLO_SHARE, TWISTS, type Kind, type Twist } from './tuning';
import { withBags } from './twists/bags';
import { withChains } from './twists/chain';
import { withTwoFaces } from './twists/flip';
import { withGuards } from './twists/guards';

/** The twists that change what falls. The others change how it falls. */
const CASTING: Partial<Record<Twist, (coins: readonly Coin[], from: Mint) => Coin[]>> = {
  bags: withBags,
  chain: withChains,
  flip: withTwoFaces,
  guards: withGuards,
};

/** Spreads `count` of a kind among the others, one to each equal stretch, so that no wave is a fluke. */
function spread(order: Kind[], kind: Kind, count: number, random: Random): void {
  const stretch = order.length / count;
  for (let index = count - 1; index >= 0; index--)
    order.splice(Math.floor((index + random.between(0, 1)) * stretch), 0, kind);
}

function plainCoins(from: Mint): Coin[] {
  const { plan } = from;
  const random = new Random(from.stream);
  const order = repeated<Kind>('us', plan.us);
  spread(order, 'roman', plan.roman, random);
  spread(order, 'canadian', plan.canadian, random);
  const meanGap = (plan.gapSeconds * (plan.us + plan.roman)) / order.length;
  return order.map((kind) => ({
    ...mint(from, kind),
    gap: ticksIn(meanGap * random.between(0.6, 1.4)),
  }));
}

function cast(coins: Coin[], twists: readonly Twist[], from: Mint): Coin[] {
  return TWISTS.filter((twist) => twists.includes(twist)).reduce(
    (changed, twist) => CASTING[twist]?.(changed, from) ?? changed,
    coins,
  );
}

/** A wave's coins in order: first those of the newest twist alone, then those of all its twists. */
export function lineUp(
  twists: readonly Twist[],
  fixtures: readonly Twist[],
  from: Mint,
): [solo: Coin[], together: Coin[]] {
  const coins = plainCoins(from);
  const all = [...twists, ...fixtures];
  if (twists.length < 2) return [cast(coins, all, from), []];
  const solo = coins.splice(0, Math.ceil(coins.length * SOLO_SHARE));
  return [cast(solo, [...twists.slice(0, 1), ...fixtures], from), cast(coins, all, from)];
}
