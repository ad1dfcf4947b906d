import { idOf, type Hand } from '../core/hand';
import { SEATS } from '../core/input';
import { repeated } from '../core/lists';
import type { Assists } from '../core/playStyle';
import type { PackedReplay } from '../core/recording';

export const TABLE_VERSION = 1;
export const BOT_SKILLS = ['novice', 'regular', 'expert'] as const;
export const MOST_HANDICAP = 2;
/** As a percentage: the least, the most and the step. */
export const SPEEDS = [10, 130, 10] as const;

export interface Seat {
  /** A bot has none. */
  hand?: Hand;
  handicap: number;
}

export type Seats = readonly (Seat | null)[];

/** A run like any other: its setup and its moves, among which are all changes of seats. */
export interface ShowdownMatch {
  seed: number;
  rules: number;
  parameters: { seats: string; byEar: number };
  /** There is none before its first tick. */
  replay?: PackedReplay;
}

/** Who sits where, what they have agreed, and the match that they are playing or have just played. */
export interface Table {
  version: typeof TABLE_VERSION;
  seats: Seats;
  speed: number;
  isByEar: boolean;
  botSkill: (typeof BOT_SKILLS)[number];
  match?: ShowdownMatch;
}

export const BOT: Seat = { handicap: 0 };

export function newTable({ speed, playsByEar }: Assists): Table {
  const seats = repeated(null, SEATS);
  return { version: TABLE_VERSION, seats, speed, isByEar: playsByEar, botSkill: 'novice' };
}

export function countOf(seats: Seats): number {
  return seats.filter(Boolean).length;
}

export function isBot(seat: Seat | null | undefined): boolean {
  return Boolean(seat && !seat.hand);
}

export function seatOf(seats: Seats, hand: Hand): number | undefined {
  const seat = seats.findIndex((one) => one?.hand && idOf(one.hand) === idOf(hand));
  return seat < 0 ? undefined : seat;
}

/** The seats whose gamepads are not among those that are connected. */
export function padlessSeats(seats: Seats, pads: readonly number[]): number[] {
  return [...seats.keys()].filter((seat) => {
    const hand = seats[seat]?.hand;
    return hand?.kind === 'pad' && !pads.includes(hand.index);
  });
}

/**
 * Where a newcomer sits. A corner has only its own seat. A gamepad first takes back one that has
 * lost its gamepad, and a key does so last of all.
 */
export function placeFor(seats: Seats, hand: Hand, padless: readonly number[]): number | undefined {
  const all = [...seats.keys()];
  const free = [...all.filter((seat) => !seats[seat]), ...all.filter((seat) => isBot(seats[seat]))];
  const open = hand.kind === 'pad' ? [...padless, ...free] : [...free, ...padless];
  return open.find((seat) => hand.kind !== 'corner' || seat === hand.seat);
}
