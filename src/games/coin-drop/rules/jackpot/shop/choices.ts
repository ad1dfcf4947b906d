import type { Choice, Ware } from '../../../../../core/game';
import { IDLE } from '../../../../../core/input';
import { itemAt } from '../../../../../core/lists';
import { message, type Message } from '../../../../../core/message';
import { powerOf, type PerkId } from '../machine/perks/index';
import { stackedOn } from '../state';
import { answersIn, type Answer } from './answers';
import { familyOf, setIn } from './families';
import { answer } from './policy';
import { afterBuying, canAfford, needsRoom, pickedOffer, refundOf } from './shop';
import type { Offer, Shop, ShopGame } from './state';
import { BONUS, planOfWave } from './tuning';

type Shown = Pick<Choice, 'id' | 'about'> & { ware: Ware };

export function lineOf(perk: { id: PerkId; stars: number; waves?: number }): Message {
  const { id, stars, waves = 0 } = perk;
  const power = powerOf(id, stars);
  return message(`perk.${id}`, { power, stars, soFar: power * waves });
}

/** What else buying it would do: to the set, or failing that to a slot. */
function noteOn(game: ShopGame, shop: Shop, offer: Offer): Message | undefined {
  const [before, after] = [setIn(game.perks), setIn(afterBuying(game, shop, offer).perks)];
  if (after.bonus > before.bonus) return message('shop.makesSet', after);
  if (after.bonus < before.bonus) return message('shop.breaksSet');
  if (offer.stars > 1) return message('shop.upgrade');
  return needsRoom(game.perks, offer) ? message('shop.needsRoom') : undefined;
}

function showOffer(game: ShopGame, shop: Shop, index: number): Shown {
  const offer = itemAt(shop.offers, index);
  const { id, stars, price } = offer;
  const isBarred = !canAfford(game, shop, offer);
  return {
    id,
    about: message('about.perk', { line: lineOf(offer), price }),
    ware: {
      shelf: 'offer',
      kicker: message(`family.${familyOf(id).id}`),
      note: isBarred ? message('shop.tooDear') : noteOn(game, shop, offer),
      stars,
      isPicked: shop.picked === index,
      isBarred,
    },
  };
}

function showHeld(game: ShopGame, shop: Shop, slot: number): Shown {
  const { perks } = game;
  const held = itemAt(perks, slot);
  const offer = pickedOffer(shop);
  const isForSale = offer !== undefined && needsRoom(perks, offer);
  const note = message('shop.sells', {
    name: message(`choice.${held.id}`),
    refund: refundOf(held),
  });
  return {
    id: held.id,
    about: lineOf(held),
    ware: {
      shelf: 'held',
      note: isForSale ? note : undefined,
      stars: held.stars,
      isPicked: shop.selling === slot,
      isBarred: !canAfford(game, { ...shop, selling: slot }, offer),
    },
  };
}

function show(game: ShopGame, shop: Shop, one: Answer): Shown {
  if (one.type === 'sell') return showHeld(game, shop, one.slot);
  if (one.type === 'walkAway')
    return {
      id: 'walkAway',
      about: message('about.walkAway', { pot: game.pot }),
      ware: { shelf: 'exit' },
    };
  if (one.type === 'playOn') {
    const [, stays] = stackedOn(game.wave, one.twist, planOfWave(game.wave.number + 1));
    const note =
      stays && message('shop.stays', { name: message(`choice.${stays}`), bonus: BONUS[stays] });
    const about = message(`about.${one.twist}`, { bonus: BONUS[one.twist] });
    return { id: one.twist, about, ware: { shelf: 'way', kicker: message('choice.playOn'), note } };
  }
  if (one.index !== null) return showOffer(game, shop, one.index);
  const ware: Ware = { shelf: 'pass', isPicked: shop.picked === null };
  return { id: 'nothing', about: message('about.nothing'), ware };
}

export function shopChoices(game: ShopGame, shop: Shop): Choice[] {
  const advised = answer(game, 'careful');
  return answersIn(game, shop).map((one, index) => ({
    ...show(game, shop, one),
    isAdvised: index === advised,
    input: { ...IDLE, answer: index + 1 },
    ticks: 1,
  }));
}
