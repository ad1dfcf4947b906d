import { distance, pointBetween, type Point } from '../../../../core/geometry';
import { itemAt } from '../../../../core/lists';
import type { Random } from '../../../../core/random';
import type { Scene } from '../../../../core/scene';
import { ticksIn } from '../../../../core/time';
import { Finger } from '../../rules/bots';
import type { Contest, Effect } from '../../rules/contest';
import { pay, scoresOf, type Purse } from '../../rules/purse';
import { anglesOf, CENTRE, directionOf, pointFrom } from '../../rules/ring';
import { DT } from '../../rules/tuning';

const SECONDS = 23;
/** The sights swing this many turns to each side of the middle, and back in so many seconds. */
const [SWEEP, SWEEP_SECONDS] = [0.105, 2];
/** How far from its gun a plunger rests. */
export const MUZZLE = 120;
const [SHOT_SPEED, EMPTY_SPEED] = [1500, 950];
export const CUP = 18;
const CUP_A_HELP = 24;
const REEL_A_HELP = 0.9;
/** Whatever is stolen comes in this much more quickly, so that a tug of war ends. */
const HASTE_A_THEFT = 0.3;
export const DAZE_SECONDS = 0.7;
export const KINDS = {
  duck: { value: 2, radius: 38, reel: 420, seconds: 7 },
  goose: { value: 7, radius: 56, reel: 135, seconds: 9 },
  decoy: { value: -3, radius: 36, reel: 520, seconds: 6 },
};
const GEESE = [4, 11, 18];

export interface Gun extends Point, Purse {
  /** The angle from it to the middle. */
  ahead: number;
  /** The seconds for which it has swept. It stands still while its plunger is out. */
  swept: number;
  cup: number;
  strength: number;
  length: number;
  isFlying: boolean;
  hurtAt: number;
}

export interface Bird extends Point {
  kind: keyof typeof KINDS;
  vx: number;
  vy: number;
  /** It swims round the middle: how far out, at what angle, and in turns a second. */
  lane: number;
  angle: number;
  pace: number;
  surfacesAt: number;
  /** The player who is reeling it in. */
  hookedBy: number | null;
  thefts: number;
}

export interface Gallery {
  guns: Gun[];
  birds: Bird[];
}

interface Seen extends Scene {
  guns: readonly Gun[];
  birds: readonly Bird[];
}

export function aimOf({ ahead, swept }: Gun, later = 0): number {
  const phase = ((swept + later) / SWEEP_SECONDS) % 1;
  return ahead + SWEEP * (Math.abs(4 * phase - 2) - 1);
}

export function tipOf(gun: Gun): Point {
  return pointFrom(gun, aimOf(gun), gun.length);
}

export function isLoaded({ length, isFlying }: Gun): boolean {
  return !isFlying && length <= MUZZLE;
}

export function divesAt({ kind, surfacesAt }: Bird): number {
  return surfacesAt + KINDS[kind].seconds;
}

function flock(players: number, random: Random): Bird[] {
  const birdOf = (kind: Bird['kind'], surfacesAt: number): Bird => {
    const lane = kind === 'goose' ? 50 : random.pick([140, 215, 285]);
    const angle = random.between(0, 1);
    const pace = (lane === 215 ? -17 : 17) / Math.max(lane, 100);
    const place = pointFrom(CENTRE, angle, lane);
    return {
      ...place,
      vx: 0,
      vy: 0,
      kind,
      lane,
      angle,
      pace,
      surfacesAt,
      hookedBy: null,
      thefts: 0,
    };
  };
  const birds = GEESE.map((time) => birdOf('goose', time));
  for (let time = 1.5; time < SECONDS - 1; time += 1.8) birds.push(birdOf('decoy', time));
  for (let time = -2.5; time < SECONDS - 1; time += 2.6 / (players + 0.5))
    birds.push(birdOf('duck', time));
  return birds;
}

/** A plunger sticks to the nearest bird that it touches. Two that reach one together both bounce off. */
function hook({ guns, birds }: Gallery, time: number, emit: (effect: Effect) => void): void {
  const hits = guns.map((gun) => {
    if (!gun.isFlying) return undefined;
    const tip = tipOf(gun);
    const gapOf = (bird: Bird): number => distance(tip, bird) - KINDS[bird.kind].radius;
    // A big plunger would be no help if it found more decoys too.
    const cupFor = ({ kind }: Bird): number => (kind === 'decoy' ? CUP : gun.cup);
    return birds
      .filter((bird) => bird.surfacesAt <= time && gapOf(bird) < cupFor(bird))
      .toSorted((one, other) => gapOf(one) - gapOf(other))[0];
  });
  for (const [player, bird] of hits.entries()) {
    if (!bird) continue;
    itemAt(guns, player).isFlying = false;
    const at = { x: bird.x, y: bird.y };
    if (hits.indexOf(bird) !== hits.lastIndexOf(bird)) {
      emit({ name: 'clash', at });
      continue;
    }
    if (bird.hookedBy !== null) bird.thefts++;
    emit({ name: bird.hookedBy === null ? 'stick' : 'steal', player, at });
    bird.hookedBy = player;
  }
}

function swim(bird: Bird, guns: readonly Gun[]): void {
  const gun = guns[bird.hookedBy ?? -1];
  bird.angle += bird.pace * DT;
  const { x, y } = gun
    ? pointBetween(bird, tipOf(gun), 0.3)
    : pointFrom(CENTRE, bird.angle, bird.lane);
  Object.assign(bird, { x, y, vx: (x - bird.x) / DT, vy: (y - bird.y) / DT });
}

export const rules: Contest<Gallery, Seen> = {
  id: 'gallery',
  seconds: SECONDS,

  start(entrants, random) {
    const sides = anglesOf(entrants);
    // All stand equally far out, and as far as the field's edge lets them.
    const widest = Math.max(...sides.map(directionOf).flatMap(({ x, y }) => [x, -x, y, -y]));
    return {
      guns: entrants.map(({ help }, player) => ({
        ...pointFrom(CENTRE, itemAt(sides, player), Math.min(545, 430 / widest)),
        ahead: itemAt(sides, player) + 0.5,
        swept: 0,
        cup: CUP + CUP_A_HELP * help,
        strength: 1 + REEL_A_HELP * help,
        length: MUZZLE,
        isFlying: false,
        amount: 0,
        gainedAt: -9,
        hurtAt: -9,
      })),
      birds: flock(entrants.length, random),
    };
  },

  step(gallery, buttons, time, emit) {
    const { guns } = gallery;
    for (const [player, gun] of guns.entries()) {
      const { pressedAt, presses } = itemAt(buttons, player);
      const bird = gallery.birds.find(({ hookedBy }) => hookedBy === player);
      if (gun.isFlying) {
        gun.length += SHOT_SPEED * DT;
        gun.isFlying = gun.length < distance(gun, CENTRE) + 340;
      } else if (bird ?? !isLoaded(gun)) {
        const speed = bird
          ? KINDS[bird.kind].reel * (1 + HASTE_A_THEFT * bird.thefts)
          : EMPTY_SPEED;
        gun.length = Math.max(MUZZLE, gun.length - speed * gun.strength * DT);
        if (!bird || !isLoaded(gun)) continue;
        const { value } = KINDS[bird.kind];
        if (value < 0) gun.hurtAt = time;
        const amount = pay(gun, value < 0 && presses === 1 ? 0 : value, time);
        emit({ name: bird.kind, player, amount, at: tipOf(gun) });
        gallery.birds = gallery.birds.filter((other) => other !== bird);
      } else if (pressedAt !== undefined && time - gun.hurtAt >= DAZE_SECONDS) {
        gun.isFlying = true;
        emit({ name: 'fire', player });
      } else gun.swept += DT;
    }
    gallery.birds = gallery.birds.filter((bird) => bird.hookedBy !== null || time < divesAt(bird));
    for (const bird of gallery.birds) {
      if (bird.kind === 'goose' && ticksIn(bird.surfacesAt) === ticksIn(time))
        emit({ name: 'honk' });
      if (bird.surfacesAt <= time) swim(bird, guns);
    }
    hook(gallery, time, emit);
    return false;
  },

  scores: ({ guns }) => scoresOf(guns),

  scene: ({ guns, birds }, time) => ({
    things: [],
    guns,
    birds: birds.filter(({ surfacesAt }) => surfacesAt <= time),
  }),

  /** It fires when its sights will be on a bird with no decoy in the way. A goose comes first. */
  createBot(player, { reaction, timingError }, random) {
    const finger = new Finger();
    return ({ guns, birds }) => {
      const gun = itemAt(guns, player);
      if (isLoaded(gun) && !finger.isWaiting) {
        const way = directionOf(aimOf(gun, reaction));
        const sighted = birds.map((bird) => {
          const seconds = reaction + (distance(gun, bird) - MUZZLE) / SHOT_SPEED;
          const [x, y] = [bird.x + bird.vx * seconds - gun.x, bird.y + bird.vy * seconds - gun.y];
          return { bird, along: x * way.x + y * way.y, off: Math.abs(x * way.y - y * way.x) };
        });
        const hasGoose = birds.some(
          (bird) => bird.kind === 'goose' && distance(bird, CENTRE) < 200,
        );
        const isWorthIt = sighted.some(
          ({ bird, along, off }) =>
            off < 10 &&
            bird.kind === (hasGoose ? 'goose' : 'duck') &&
            (hasGoose || bird.hookedBy === null || distance(bird, CENTRE) < 150) &&
            !sighted.some(
              (one) => one.bird.kind === 'decoy' && one.along < along && one.off < 45 + CUP,
            ),
        );
        if (isWorthIt) finger.tapIn(random.gaussian(reaction, timingError));
      }
      return finger.tick();
    };
  },
};
