import type { Policy } from '../../../../../core/bots/bot';
import { minBy } from '../../../../../core/math';
import { answersIn } from './answers';
import { familyOf, heldOf, starsIn } from './families';
import { canAfford } from './shop';
import type { Offer, Shop, ShopGame } from './state';
import { BONUS, planOfWave, SLOTS } from './tuning';

/** To play on, the better of the last two waves must have made this share of the next goal. */
const MARGINS: Readonly<Record<Policy, number>> = { careful: 1.3, usual: 0.9, bold: 0.6 };

/** Until this wave, each new perk makes much more than the last wave did. */
const YOUNG_WAVES = 5;

/** Which of the offers that the pot can pay for to buy, if any. */
export type Taste = (offers: readonly Offer[], game: ShopGame) => Offer | undefined;

/** It builds on the family that it has most of. */
const builder: Taste = (offers, { perks }) =>
  minBy(offers, (offer) => {
    const family = familyOf(offer.id);
    const isSwapOfKin = offer.stars === 1 && heldOf(perks, family).length === SLOTS;
    const stars = starsIn(perks, family);
    return isSwapOfKin || (perks.length > 0 && stars === 0) ? Infinity : -stars;
  });

function playsOn({ finished, wave }: ShopGame, margin: number): boolean {
  const best = Math.max(...finished.slice(-2).map(({ score }) => score));
  const hope = wave.number < YOUNG_WAVES ? 1.4 : 1;
  return best * hope >= margin * planOfWave(wave.number + 1).goal;
}

/** The index of the next answer on the way to playing on: first a perk, then the easier twist. */
export function answerToPlayOn(game: ShopGame, shop: Shop, taste = builder): number {
  const answers = answersIn(game, shop);
  const affordable = shop.offers.filter((one) => canAfford(game, shop, one));
  const offer = taste(affordable, game);
  const wanted = offer ? shop.offers.indexOf(offer) : null;
  const twist = minBy(shop.twists, (one) => BONUS[one]);
  return answers.findIndex((one) =>
    wanted === shop.picked
      ? one.type === 'playOn' && one.twist === twist
      : one.type === 'pick' && one.index === wanted,
  );
}

export function answer(game: ShopGame, policy: Policy, taste = builder): number {
  const { shop } = game;
  if (!shop) return 0;
  if (playsOn(game, MARGINS[policy])) return answerToPlayOn(game, shop, taste);
  return answersIn(game, shop).findIndex(({ type }) => type === 'walkAway');
}

/** Each attempt builds on another of the first shop's offers. */
export function answerOfRival(game: ShopGame, attempt: number): number {
  const taste: Taste = (offers) =>
    game.wave.number === 1 ? offers[attempt % offers.length] : builder(offers, game);
  return game.shop ? answerToPlayOn(game, game.shop, taste) : 0;
}
