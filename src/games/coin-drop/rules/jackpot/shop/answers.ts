import type { Twist } from '../tuning';
import type { Shop, ShopGame } from './state';

export type Answer =
  | { type: 'pick'; index: number | null }
  | { type: 'playOn'; twist: Twist }
  | { type: 'walkAway' }
  | { type: 'sell'; slot: number };

/** All that can be said in the shop. An input's `answer` is a place in this list, from 1. */
export function answersIn({ perks }: ShopGame, shop: Shop): Answer[] {
  return [
    ...[...shop.offers.keys(), null].map((index): Answer => ({ type: 'pick', index })),
    ...perks.map((_, slot): Answer => ({ type: 'sell', slot })),
    ...shop.twists.map((twist): Answer => ({ type: 'playOn', twist })),
    { type: 'walkAway' },
  ];
}
