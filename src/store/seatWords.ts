import { itemAt } from '../core/lists';
import { message } from '../core/message';
import { SEAT_CHARACTERS, SEAT_LOOKS } from '../games/showdownEntry';
import type { Seat } from '../party/showdown';
import { t } from '../text/translate';

export function seatName(seat: number): string {
  return t(message(`character.${itemAt(SEAT_CHARACTERS, seat)}`));
}

/** Its button, or that it is a bot's or free. */
export function holderName(seat: Seat | null): string {
  if (!seat) return t('seat.free');
  const { hand } = seat;
  if (!hand) return t('seat.bot');
  if (hand.kind === 'pad') return t('seat.pad', { number: hand.index + 1 });
  if (hand.kind === 'corner') return t('seat.corner');
  return hand.code === 'Space' ? t('seat.space') : t('seat.key', { key: hand.label });
}

export function describeSeat(index: number, seat: Seat | null, holder = holderName(seat)): string {
  return t('seat.label', { name: seatName(index), shape: itemAt(SEAT_LOOKS, index).shape, holder });
}
