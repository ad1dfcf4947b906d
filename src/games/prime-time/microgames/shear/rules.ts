import type { Choice } from '../../../../core/game';
import { distance, nearestOnLine, type Box, type Point } from '../../../../core/geometry';
import { minBy } from '../../../../core/math';
import { message, type Message } from '../../../../core/message';
import type { Body, Scene, Thing } from '../../../../core/scene';
import { steeringBot } from '../../rules/bots';
import { ALL_WAYS, stepOrWait, stepsAway, WAYS, type Way } from '../../rules/choices';
import type { Microgame } from '../../rules/microgame';
import { body, byTier, danger, steer, target, touches, wave } from '../../rules/parts';

export type Animal = 'ewe' | 'ram' | 'pair';

const MEADOW: Box = { x: 70, y: 260, width: 860, height: 550 };
const SPEED = 640;
const [COLUMNS, ROWS, SPACING] = [4, 3, 125];
export const FLEECE_Y = 520;
const NOSE = { across: 365, y: 500, radius: 40 };
const [CLIPPERS_RADIUS, TUFT_RADIUS] = [45, 50];
const SHUFFLES_A_SECOND = 0.35;
/** A stroke costs as much again as this length, for the turn at its end. */
const TURN_LENGTH = 400;
/** A step that ends this near to a nose may meet it, and so may a wider one if the animal shuffles. */
const NOSE_ROOM = 92;
const STEP = { seconds: 0.17, length: 0.17 * SPEED };

export interface Tuft extends Thing {
  cutAt?: number;
}

export interface Shearing {
  animal: Animal;
  clippers: Body;
  /** The middle of the fleece. It shuffles as far as `shuffle` to each side of `home`. */
  x: number;
  home: number;
  shuffle: number;
  tufts: Tuft[];
  noses: Thing[];
}

function woolOf({ tufts }: Shearing): Tuft[] {
  return tufts.filter(({ cutAt }) => cutAt === undefined);
}

/** The far end of the stroke that takes the most wool for its length. */
function goalOf({ player, things }: Scene): Point | undefined {
  if (!player) return undefined;
  const wool = things.filter(({ role }) => role === 'reward');
  const isCut = (tuft: Thing, end: Point): boolean =>
    distance(tuft, nearestOnLine(tuft, player, end)) < CLIPPERS_RADIUS + TUFT_RADIUS;
  return minBy(
    wool,
    (end) => (distance(player, end) + TURN_LENGTH) / wool.filter((tuft) => isCut(tuft, end)).length,
  );
}

/** Clip off all the wool, and keep away from the nose. */
export const rules: Microgame<Shearing> = {
  id: 'shear',
  scheme: 'steering',
  beats: 12,
  whenTimeIsUp: 'lost',
  needsWords: true,

  start(tier, random) {
    const side = random.pick([-1, 1]);
    const home = 500 - side * byTier(tier, 70, 50, 0);
    const tufts = Array.from({ length: COLUMNS * ROWS }, (_, id) => {
      const [column, row] = [(id % COLUMNS) - (COLUMNS - 1) / 2, Math.floor(id / COLUMNS) - 1];
      // The corners are drawn in, which rounds the fleece.
      const x = home + column * SPACING * (row === 0 ? 1.06 : 0.94);
      const y = FLEECE_Y + row * SPACING * (Math.abs(column) > 1 ? 0.9 : 1.15);
      return target(id, x, y, TUFT_RADIUS);
    });
    const noses = byTier(tier, [side], [side], [side, -side]).map((end, index) =>
      danger(tufts.length + index, home + end * NOSE.across, NOSE.y, NOSE.radius),
    );
    return {
      animal: byTier<Animal>(tier, 'ewe', 'ram', 'pair'),
      clippers: body(home + random.between(-190, 190), 800, CLIPPERS_RADIUS),
      x: home,
      home,
      shuffle: side * byTier(tier, 0, 45, 60),
      tufts,
      noses,
    };
  },

  step(shearing, input, { time, dt }, emit) {
    const { clippers, noses, home, shuffle } = shearing;
    steer(clippers, input.steer, SPEED * dt, MEADOW);
    const wool = woolOf(shearing);
    const stride = home + shuffle * wave(time * SHUFFLES_A_SECOND) - shearing.x;
    shearing.x += stride;
    for (const part of [...wool, ...noses]) part.x += stride;
    if (noses.some((nose) => touches(clippers, nose))) return 'lost';
    const cut = wool.filter((tuft) => touches(clippers, tuft));
    for (const tuft of cut) tuft.cutAt = time;
    if (cut.length > 0) emit('buzz');
    return cut.length === wool.length ? 'won' : undefined;
  },

  scene: (shearing) => ({
    player: shearing.clippers,
    things: [...woolOf(shearing), ...shearing.noses],
  }),
  goalOf,
  describe: ({ animal }) => message('shear.picture', { animal }),

  choices(shearing, clock) {
    const { clippers, noses } = shearing;
    const nearest = (things: readonly Thing[]): Point =>
      minBy(things, (thing) => distance(clippers, thing)) ?? clippers;
    const wool = nearest(woolOf(shearing));
    const nose = nearest(noses);
    const isByNose = (way: Way): boolean => {
      const [x, y] = WAYS[way];
      const end = { x: clippers.x + x * STEP.length, y: clippers.y + y * STEP.length };
      return distance(end, nose) < NOSE_ROOM + 0.9 * Math.abs(shearing.shuffle);
    };
    const around = message('shear.around', {
      wool: stepsAway(clippers, wool, STEP.length),
      nose: stepsAway(clippers, nose, STEP.length),
    });
    const about = (way: Way | 'wait'): Message =>
      way !== 'wait' && isByNose(way) ? message('shear.byNose') : around;
    const stepping = (ways: readonly Way[]): Choice[] =>
      stepOrWait(clippers, wool, { ways, ...STEP, about }, clock);
    const best = stepping(ALL_WAYS.filter((way) => !isByNose(way))).find((one) => one.isAdvised);
    return stepping(ALL_WAYS).map((choice) => ({ ...choice, isAdvised: choice.id === best?.id }));
  },

  createBot: steeringBot(goalOf),
};
