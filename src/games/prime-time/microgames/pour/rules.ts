import { itemAt } from '../../../../core/lists';
import { message } from '../../../../core/message';
import { holdOrLetGo } from '../../rules/choices';
import { grip, holdingBot, heldAfter, NOT_YET_HELD, type Held } from '../../rules/holding';
import type { Microgame, Tier } from '../../rules/microgame';
import { byTier } from '../../rules/parts';

export const RIM = { x: 420, y: 440 };
/** The pouring sound has this many pitches, and is heard this often. */
export const PITCHES = 12;
const GLUG_SECONDS = 0.1;
/** A glass that is left alone at the line for this long is served. */
const SETTLE_SECONDS = 0.25;
const LONGEST_POUR = 0.5;

export type Shape = 'tumbler' | 'cone' | 'flask' | 'vase';

/** Its measures are in seconds of pouring. */
export interface Glass {
  shape: Shape;
  line: number;
  brim: number;
  poured: number;
}

export interface Pour extends Held {
  tier: Tier;
  glasses: Glass[];
  served: number;
  servedAt: number;
  pouredAt: number;
}

function glassOf({ glasses, served }: Pour): Glass {
  return itemAt(glasses, Math.min(served, glasses.length - 1));
}

/** Until the drink is half-way between the line and the brim. */
function secondsToBest({ line, brim, poured }: Glass): number {
  return (line + brim) / 2 - poured;
}

/** Fill each glass past its line, and spill nothing. One that is short can be topped up. */
export const rules: Microgame<Pour> = {
  id: 'pour',
  scheme: 'holding',
  beats: 12,
  whenTimeIsUp: 'lost',
  needsWords: false,

  start(tier, random) {
    const odd = random.shuffled<Shape>(['cone', 'flask', 'vase']);
    const glasses = byTier<Shape[]>(tier, ['tumbler'], odd.slice(1), odd).map((shape) => {
      const line = byTier(tier, 1.7, 1.05, 0.65) * random.between(0.9, 1.15);
      return { shape, line, brim: line + byTier(tier, 0.6, 0.42, 0.28), poured: 0 };
    });
    return { ...NOT_YET_HELD, tier, glasses, served: 0, servedAt: -1, pouredAt: -1 };
  },

  step(state, input, { time, dt }, emit) {
    Object.assign(state, heldAfter(input, { time, dt }));
    const glass = glassOf(state);
    if (state.isHeld) {
      const before = glass.poured;
      glass.poured += dt;
      state.pouredAt = state.time;
      if (glass.poured > glass.brim) return 'lost';
      if (before < glass.line && glass.poured >= glass.line) emit('line');
      else if (before % GLUG_SECONDS < dt)
        emit(`glug${Math.floor((PITCHES * before) / glass.brim)}`);
    } else if (glass.poured >= glass.line && state.time >= state.pouredAt + SETTLE_SECONDS) {
      state.served++;
      state.servedAt = time;
      emit('served', RIM);
    }
    return state.served === state.glasses.length ? 'won' : undefined;
  },

  scene(state) {
    const glass = glassOf(state);
    const seconds = secondsToBest(glass);
    const shouldHold = state.isHeld ? seconds > 0 : glass.poured < glass.line;
    return { things: [grip(RIM, shouldHold, state, shouldHold ? seconds : undefined)] };
  },

  describe: ({ tier, glasses }) => message('pour.picture', { tier, count: glasses.length }),

  choices(state, clock) {
    const glass = glassOf(state);
    const shouldHold = glass.poured < glass.line;
    if (!shouldHold && !state.isHeld) return [];
    const held = shouldHold ? Math.min(LONGEST_POUR, secondsToBest(glass)) : LONGEST_POUR;
    const share = Math.floor((10 * glass.poured) / glass.line) / 10;
    const about = shouldHold ? message('pour.short', { share }) : message('pour.full');
    return holdOrLetGo(
      { about, isHeld: state.isHeld, shouldHold, seconds: { held, free: 0.2 } },
      clock,
    );
  },

  createBot: holdingBot,
};
