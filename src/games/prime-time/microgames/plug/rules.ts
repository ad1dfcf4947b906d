import { message } from '../../../../core/message';
import type { Thing } from '../../../../core/scene';
import { pickingBot } from '../../rules/bots';
import { pickOne } from '../../rules/choices';
import type { Microgame, Tier } from '../../rules/microgame';
import { byTier, inRow, pressed, target } from '../../rules/parts';

/** A plate bulges for this long before it leaks. */
export const BULGE_SECONDS = 0.6;
const CORK_HOLDS = 2.6;

export type Sleeper = 'cat' | 'puffer';
export type Look = Sleeper | 'sound' | 'bulging' | 'leaking' | 'corked';

export interface Plate extends Thing {
  look: Look;
  /** While it has a leak, or one to come. */
  leaksAt?: number;
  corkedAt?: number;
}

export interface Hull {
  tier: Tier;
  plates: Plate[];
  /** At 1 it is over the pig's head. */
  water: number;
  /** How many more corks will work loose. */
  looseCorks: number;
  woken?: number;
}

function needsCork({ look }: Plate): boolean {
  return look === 'bulging' || look === 'leaking';
}

function cork(hull: Hull, plate: Plate, time: number): void {
  plate.look = 'corked';
  plate.corkedAt = time;
  plate.leaksAt = hull.looseCorks > 0 ? time + CORK_HOLDS : undefined;
  hull.looseCorks = Math.max(0, hull.looseCorks - 1);
}

/** Cork each leak before the water is over the pig. A cork driven into a sound plate makes a leak. */
export const rules: Microgame<Hull> = {
  id: 'plug',
  scheme: 'picking',
  beats: 12,
  whenTimeIsUp: 'lost',
  needsWords: true,

  start(tier, random) {
    const sleepers = byTier<readonly Sleeper[]>(tier, ['cat'], ['puffer'], ['cat', 'puffer']);
    const [leaks, gap] = byTier(tier, [3, 1.1], [4, 0.9], [4, 0.85]);
    const plates = random.shuffled([0, 1, 2, 3, 4, 5]).map((turn, place): Plate => ({
      ...target(place, inRow(place % 3, 3, 300), place < 3 ? 280 : 540, 105, Number(turn === 0)),
      look: turn === 0 ? 'leaking' : (sleepers[5 - turn] ?? 'sound'),
      leaksAt: turn < leaks ? turn * gap + Math.sign(turn) * 0.3 : undefined,
    }));
    return { tier, plates, water: 0, looseCorks: Number(tier === 3) };
  },

  step(hull, input, { time, dt }, emit) {
    const { tier, plates } = hull;
    const chosen = pressed(plates, input);
    if (chosen?.look === 'cat' || chosen?.look === 'puffer') {
      hull.woken = chosen.id;
      return 'lost';
    }
    if (chosen?.look === 'sound') chosen.leaksAt = time;
    else if (chosen && needsCork(chosen)) {
      cork(hull, chosen, time);
      emit('cork', chosen);
    }
    for (const plate of plates) {
      const wait = (plate.leaksAt ?? Infinity) - time;
      const look = wait <= 0 ? 'leaking' : 'bulging';
      if (wait <= BULGE_SECONDS && plate.look !== look) {
        plate.look = look;
        emit(look);
      }
      // The oldest leak is the most urgent.
      plate.value = needsCork(plate) ? 1 + BULGE_SECONDS - wait : 0;
      if (plate.look === 'leaking') hull.water += dt / byTier(tier, 3.6, 4, 5.4);
    }
    if (hull.water >= 1) return 'lost';
    return plates.every(({ leaksAt }) => leaksAt === undefined) ? 'won' : undefined;
  },

  scene: ({ plates }) => ({ things: plates }),
  describe: () => message('plug.picture'),
  choices: ({ plates }) =>
    plates.some(needsCork) ? pickOne(plates, ({ look }) => message(`plug.${look}`)) : [],
  createBot: pickingBot,
};
