import { itemAt } from '../../../../../core/lists';
import { minBy } from '../../../../../core/math';
import { Random } from '../../../../../core/random';
import { PERKS, powerOf, type HeldPerk, type PerkId } from '../machine/perks/index';
import { TWISTS, type Twist } from '../tuning';
import { familyOf, starsIn } from './families';
import type { Offer, Shop, ShopGame } from './state';
import { BONUS, FAMILIES, MOST_STARS, NOT_FIRST, planOfWave, PRICE_SHARE, SLOTS } from './tuning';

/** Between the bonuses of the two twists on offer, where any two are so close. */
const WIDEST_GAP = 25;

function starsOf(perks: readonly HeldPerk[], id: PerkId): number {
  return perks.find((held) => held.id === id)?.stars ?? 0;
}

/** Three families. The player's strongest is always one of them, so that no build depends on luck. */
function stock({ perks, wave }: ShopGame, random: Random): Offer[] {
  const isFirst = wave.number === 1;
  const isStocked = (id: PerkId): boolean =>
    isFirst ? !NOT_FIRST.includes(id) : starsOf(perks, id) < MOST_STARS;
  const usualPrice = isFirst ? 0 : PRICE_SHARE * planOfWave(wave.number + 1).goal;
  const strongest = minBy(FAMILIES, (family) => -starsIn(perks, family) || Infinity);
  const shelves = random
    .shuffled(FAMILIES)
    .toSorted((one, other) => Number(other === strongest) - Number(one === strongest))
    .map((family) => family.perks.filter(isStocked))
    .filter((shelf) => shelf.length > 0);
  return random.shuffled(shelves.slice(0, 3)).map((shelf) => {
    const id = random.pick(shelf);
    const price = 10 * Math.round((usualPrice * PERKS[id].price) / 10);
    return { id, stars: starsOf(perks, id) + 1, price };
  });
}

/** Two that the last wave did not have, that no perk brings, and that are next to each other in worth. */
function twistsOnOffer({ wave }: ShopGame, random: Random): Twist[] {
  const stale = [...wave.twists, ...wave.fixtures];
  const fresh = random
    .shuffled(TWISTS.filter((twist) => !stale.includes(twist)))
    .toSorted((one, other) => BONUS[one] - BONUS[other]);
  const pairs = fresh.slice(1).map((upper, index) => {
    const lower = itemAt(fresh, index);
    return { twists: [lower, upper], gap: BONUS[upper] - BONUS[lower] };
  });
  const widest = Math.max(WIDEST_GAP, Math.min(...pairs.map(({ gap }) => gap)));
  return random.shuffled(random.pick(pairs.filter(({ gap }) => gap <= widest)).twists);
}

/** The free perk is picked already, so that nobody leaves without one. */
export function openShop(game: ShopGame): Shop {
  const { seed, wave, perks } = game;
  const outsider = minBy(perks, ({ id, stars }) => 10 * starsIn(perks, familyOf(id)) + stars);
  return {
    offers: stock(game, new Random(seed, `stock ${wave.number}`)),
    twists: twistsOnOffer(game, new Random(seed, `twists ${wave.number}`)),
    picked: wave.number === 1 ? 0 : null,
    selling: outsider ? perks.indexOf(outsider) : 0,
  };
}

export function needsRoom(perks: readonly HeldPerk[], { stars }: Offer): boolean {
  return stars === 1 && perks.length === SLOTS;
}

export function refundOf({ paid }: HeldPerk): number {
  return paid / 2;
}

/** The pot and the perks as they would be after buying an offer, or none. */
export function afterBuying(
  { pot, perks }: ShopGame,
  { selling }: Shop,
  offer: Offer | undefined,
): Pick<ShopGame, 'pot' | 'perks'> {
  if (!offer) return { pot, perks };
  const { id, stars, price } = offer;
  const before = perks.find((held) => held.id === id);
  const sold = needsRoom(perks, offer) ? itemAt(perks, selling) : undefined;
  const bought: HeldPerk = {
    id,
    stars,
    power: powerOf(id, stars),
    paid: (before?.paid ?? 0) + price,
    count: 0,
    waves: before?.waves ?? 0,
  };
  const replaced = before ?? sold;
  return {
    pot: pot - price + (sold ? refundOf(sold) : 0),
    perks: replaced ? perks.map((held) => (held === replaced ? bought : held)) : [...perks, bought],
  };
}

export function pickedOffer({ offers, picked }: Shop): Offer | undefined {
  return picked === null ? undefined : offers[picked];
}

/** What a sale brings in counts towards the price. */
export function canAfford(game: ShopGame, shop: Shop, offer: Offer | undefined): boolean {
  return afterBuying(game, shop, offer).pot >= 0;
}
