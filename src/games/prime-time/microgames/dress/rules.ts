import { itemAt } from '../../../../core/lists';
import { message, type Message } from '../../../../core/message';
import type { Random } from '../../../../core/random';
import type { Thing } from '../../../../core/scene';
import { pickingBot } from '../../rules/bots';
import { pickOne } from '../../rules/choices';
import type { Microgame } from '../../rules/microgame';
import { byTier, inRow, pressed, target } from '../../rules/parts';

const OUTFITS = {
  rain: ['umbrella', 'wellies'],
  sun: ['shades', 'lolly'],
  snow: ['bobbleHat', 'scarf', 'skis'],
  sea: ['mask', 'tank', 'flippers'],
  space: ['helmet', 'rocket'],
} as const;

export type Weather = keyof typeof OUTFITS;
export type GarmentName = (typeof OUTFITS)[Weather][number];

/** Only what nobody could argue for: boots might do for snow, and an air tank for space. */
const MISFITS: Readonly<Record<Weather, readonly GarmentName[]>> = {
  rain: ['shades', 'lolly', 'skis'],
  sun: ['bobbleHat', 'scarf', 'skis'],
  snow: ['lolly', 'flippers', 'tank', 'rocket'],
  sea: ['umbrella', 'lolly', 'bobbleHat', 'scarf', 'skis'],
  space: ['umbrella', 'wellies', 'lolly', 'skis', 'flippers'],
};
export const DON_SECONDS = 0.2;
export const CHANGE_SECONDS = 0.45;

export interface Garment extends Thing {
  name: GarmentName;
  wornAt?: number;
}

export interface Outing {
  weather: Weather;
  garments: Garment[];
}

export interface Wardrobe {
  outings: Outing[];
  outing: number;
  /** Seconds until the next outing's garments are laid out. */
  change: number;
}

function layOut(weather: Weather, count: number, random: Random): Outing {
  const outfit: readonly GarmentName[] = OUTFITS[weather];
  const names = [...outfit, ...random.shuffled(MISFITS[weather])].slice(0, count);
  const garments = random.shuffled(names).map((name, place) => {
    const x = count > 4 ? inRow(place % 3, 3, 290) : inRow(place, count, 225);
    const y = count > 4 ? 695 + 160 * Math.floor(place / 3) : 775;
    return { ...target(place, x, y, count > 4 ? 80 : 105, Number(outfit.includes(name))), name };
  });
  return { weather, garments };
}

export function outingOf({ outings, outing }: Wardrobe): Outing {
  return itemAt(outings, outing);
}

function onShelf(wardrobe: Wardrobe): Garment[] {
  if (wardrobe.change > 0) return [];
  return outingOf(wardrobe).garments.filter(({ wornAt }) => wornAt === undefined);
}

function outsideOf(wardrobe: Wardrobe): Message {
  return message('dress.outside', { weather: outingOf(wardrobe).weather });
}

/** Put on the pig all that suits what is outside. At the last tier, the house then takes off. */
export const rules: Microgame<Wardrobe> = {
  id: 'dress',
  scheme: 'picking',
  beats: 11,
  whenTimeIsUp: 'lost',
  needsWords: true,

  start(tier, random) {
    const first = random.pick<Weather>(
      byTier(tier, ['rain', 'sun'], ['snow', 'sea'], ['rain', 'sun', 'snow', 'sea']),
    );
    const outings = [layOut(first, 2 * OUTFITS[first].length, random)];
    if (tier === 3) outings.push(layOut('space', 6, random));
    return { outings, outing: 0, change: 0 };
  },

  step(wardrobe, input, { time, dt }, emit) {
    const garment = pressed(onShelf(wardrobe), input);
    wardrobe.change = Math.max(0, wardrobe.change - dt);
    if (!garment) return undefined;
    garment.wornAt = time;
    if (garment.value === 0) return 'lost';
    emit('zip', garment);
    if (onShelf(wardrobe).some(({ value }) => value > 0)) return undefined;
    if (wardrobe.outing === wardrobe.outings.length - 1) return 'won';
    wardrobe.outing++;
    wardrobe.change = CHANGE_SECONDS;
    emit('liftOff');
    return undefined;
  },

  scene: (wardrobe) => ({ things: onShelf(wardrobe) }),
  describe: (wardrobe) => message('dress.picture', { outside: outsideOf(wardrobe) }),

  choices(wardrobe, { time }) {
    // The clock stops only once the last garment is on.
    if (outingOf(wardrobe).garments.some(({ wornAt = -1 }) => time < wornAt + DON_SECONDS))
      return [];
    return pickOne(onShelf(wardrobe), ({ name }) =>
      message('dress.garment', { garment: name, outside: outsideOf(wardrobe) }),
    );
  },

  createBot: pickingBot,
};
