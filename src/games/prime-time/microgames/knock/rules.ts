import { itemAt } from '../../../../core/lists';
import { message } from '../../../../core/message';
import type { Random } from '../../../../core/random';
import type { Thing } from '../../../../core/scene';
import { pickingBot } from '../../rules/bots';
import { pickOne } from '../../rules/choices';
import type { Microgame, Tier } from '../../rules/microgame';
import { byTier, inRow, pressed, target } from '../../rules/parts';

export type Clue = 'tail' | 'paws' | 'eyes' | 'feet' | 'snout' | 'frog' | 'none';

const CATS: readonly Clue[] = ['tail', 'paws', 'eyes'];
const FRIENDS: readonly Clue[] = ['feet', 'snout', 'frog'];
export const DOOR_Y = 715;
export const CLIMB_SECONDS = 0.5;

export interface Door extends Thing {
  clue: Clue;
}

export interface Hotel {
  floors: Door[][];
  /** The mouse's. Past the last, it is at the top. */
  floor: number;
  /** Seconds until it gets there. */
  climb: number;
  knocked?: Door;
}

/** The stairs are never straight above the last ones, so one door cannot be knocked on all the way up. */
function buildFloors(tier: Tier, random: Random): Door[][] {
  const width = byTier(tier, 3, 3, 4);
  const friends = random.shuffled(FRIENDS);
  let stairs = random.below(width);
  return Array.from({ length: byTier(tier, 2, 3, 4) }, (_, floor) => {
    stairs = (stairs + 1 + random.below(width - 1)) % width;
    return random
      .shuffled(CATS)
      .slice(0, width - 1)
      .toSpliced(stairs, 0, tier === 1 ? 'none' : itemAt(friends, floor % friends.length))
      .map((clue, place) => {
        const x = 62 + inRow(place, width, byTier(tier, 280, 280, 212));
        return { ...target(floor * width + place, x, DOOR_Y, 105, Number(place === stairs)), clue };
      });
  });
}

function doorsInReach({ floors, floor, climb }: Hotel): Door[] {
  return (climb === 0 && floors[floor]) || [];
}

/** On each floor, knock at the one door that has no cat behind it. */
export const rules: Microgame<Hotel> = {
  id: 'knock',
  scheme: 'picking',
  beats: 11,
  whenTimeIsUp: 'lost',
  needsWords: true,

  start: (tier, random) => ({ floors: buildFloors(tier, random), floor: 0, climb: 0 }),

  step(hotel, input, { dt }, emit) {
    const door = pressed(doorsInReach(hotel), input);
    hotel.climb = Math.max(0, hotel.climb - dt);
    if (!door) return undefined;
    hotel.knocked = door;
    if (CATS.includes(door.clue)) return 'lost';
    emit('stairs', door);
    hotel.floor++;
    hotel.climb = CLIMB_SECONDS;
    return hotel.floor === hotel.floors.length ? 'won' : undefined;
  },

  scene: (hotel) => ({ things: doorsInReach(hotel) }),
  describe: () => message('knock.picture'),
  choices: (hotel) => pickOne(doorsInReach(hotel), ({ clue }) => message('knock.door', { clue })),
  createBot: pickingBot,
};
