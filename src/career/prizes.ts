import type { Cabinet } from '../core/cabinet';
import type { Outfit, Slot } from '../core/outfit';
import { shownCabinets } from '../games/catalogue';
import { featsOf, hasFeat, type Progress } from './progress';
import { ticketBalance } from './tickets';

interface Item {
  /** Its name is the message `prize.<id>`. Progress, settings and links hold it, so it never changes. */
  id: string;
  slot: Slot;
}

export type PrizeForSale = Item & { price: number; rival?: undefined };
/** It is given by the rival `<game>/<rung>`, to whoever beats it. */
export type RivalsPrize = Item & { rival: string; price?: undefined };
export type Prize = PrizeForSale | RivalsPrize;

/** Those for sale come first, from the cheapest. */
export const PRIZES: readonly Prize[] = [
  { id: 'party', slot: 'hat', price: 15 },
  { id: 'hearts', slot: 'trail', price: 30 },
  { id: 'sweets', slot: 'shower', price: 50 },
  { id: 'boat', slot: 'hat', price: 65 },
  { id: 'flowerpot', slot: 'hat', price: 80 },
  { id: 'doughnut', slot: 'crosshair', price: 90 },
  { id: 'balloons', slot: 'costume', price: 100 },
  { id: 'cowboy', slot: 'hat', price: 110 },
  { id: 'disco', slot: 'tune', price: 120 },
  { id: 'rubber', slot: 'character', price: 130 },
  { id: 'socks', slot: 'shower', price: 140 },
  { id: 'reef', slot: 'set', price: 150 },
  { id: 'pirate', slot: 'hat', price: 170 },
  { id: 'daisies', slot: 'trail', price: 190 },
  { id: 'radar', slot: 'crosshair', price: 200 },
  { id: 'viking', slot: 'hat', price: 210 },
  { id: 'rainbow', slot: 'trail', price: 220 },
  { id: 'rodeo', slot: 'tune', price: 230 },
  { id: 'wizard', slot: 'hat', price: 240 },
  { id: 'fireworks', slot: 'shower', price: 250 },
  { id: 'jetpack', slot: 'costume', price: 250 },
  { id: 'moon', slot: 'set', price: 260 },
  { id: 'fruit', slot: 'hat', price: 260 },
  { id: 'stardust', slot: 'trail', price: 270 },
  { id: 'unicorn', slot: 'hat', price: 280 },
  { id: 'peacock', slot: 'costume', price: 290 },
  { id: 'candy', slot: 'set', price: 300 },
  { id: 'saucer', slot: 'hat', price: 400 },

  { id: 'bubbles', slot: 'shower', rival: 'coin-drop/1' },
  { id: 'cone', slot: 'hat', rival: 'coin-drop/2' },
  { id: 'cheese', slot: 'hat', rival: 'coin-drop/3' },
  { id: 'fish', slot: 'shower', rival: 'coin-drop/4' },
  { id: 'colosseum', slot: 'set', rival: 'coin-drop/5' },
  { id: 'beacon', slot: 'hat', rival: 'coin-collector/1' },
  { id: 'pig', slot: 'character', rival: 'coin-collector/2' },
  { id: 'tin', slot: 'character', rival: 'coin-collector/3' },
  { id: 'origami', slot: 'character', rival: 'coin-collector/4' },
  { id: 'cape', slot: 'costume', rival: 'coin-collector/5' },
  { id: 'snout', slot: 'crosshair', rival: 'duck-hunter/1' },
  { id: 'float', slot: 'crosshair', rival: 'duck-hunter/2' },
  { id: 'laurel', slot: 'crosshair', rival: 'duck-hunter/3' },
  { id: 'notes', slot: 'trail', rival: 'duck-hunter/4' },
  { id: 'clockwork', slot: 'tune', rival: 'duck-hunter/5' },
  { id: 'jester', slot: 'hat', rival: 'prime-time/1' },
  { id: 'propeller', slot: 'hat', rival: 'prime-time/2' },
  { id: 'chef', slot: 'hat', rival: 'prime-time/3' },
  { id: 'butterfly', slot: 'costume', rival: 'prime-time/4' },
  { id: 'wings', slot: 'costume', rival: 'prime-time/5' },
];

export function findPrize(id: string | undefined): Prize | undefined {
  return PRIZES.find((prize) => prize.id === id);
}

export function owns(progress: Progress, { id, rival }: Prize): boolean {
  return Object.hasOwn(progress.bought, id) || (!!rival && hasFeat(progress, 'rival', rival));
}

export function prizeOfRival(rivalId: string): Prize | undefined {
  return PRIZES.find(({ rival }) => rival === rivalId);
}

export function prizeWonBy(progress: Progress, runId: string): Prize | undefined {
  const beaten = featsOf(progress, 'rival').find(({ run }) => run === runId);
  return beaten && prizeOfRival(beaten.id);
}

/** The games on show in which a kind of prize is seen or heard. */
export function gamesShowing(slot: Slot): Cabinet[] {
  return shownCabinets.filter(({ prizeSlots }) => prizeSlots?.includes(slot));
}

/** Where only one game is shown, nothing is offered that cannot be both got and seen there. */
export function prizesOnShow(progress: Progress): Prize[] {
  const canBeWon = (rival: string): boolean =>
    shownCabinets.some(({ id }) => rival.startsWith(`${id}/`));
  return PRIZES.filter(
    (prize) =>
      gamesShowing(prize.slot).length > 0 &&
      (!prize.rival || canBeWon(prize.rival) || owns(progress, prize)),
  );
}

/** The cheapest that is still for sale. */
export function nextPrize(progress: Progress): PrizeForSale | undefined {
  return prizesOnShow(progress)
    .filter((prize) => prize.price !== undefined)
    .find((prize) => !owns(progress, prize));
}

export function canBuy(progress: Progress, prize: Prize): prize is PrizeForSale {
  return (
    prize.price !== undefined && !owns(progress, prize) && prize.price <= ticketBalance(progress)
  );
}

/** The prizes that a stored or sent outfit names. It may come from a version that has others. */
export function prizesIn(named: Outfit): Prize[] {
  return PRIZES.filter(({ id, slot }) => named[slot] === id);
}

export function outfitWith(prizes: readonly Prize[]): Outfit {
  return Object.fromEntries(prizes.map(({ id, slot }) => [slot, id]));
}

/** What is worn and owned. It is a new object each time, so select it with `useShallow`. */
export function outfitOf({
  settings,
  progress,
}: {
  settings: { outfit: Outfit };
  progress: Progress;
}): Outfit {
  return outfitWith(prizesIn(settings.outfit).filter((prize) => owns(progress, prize)));
}
