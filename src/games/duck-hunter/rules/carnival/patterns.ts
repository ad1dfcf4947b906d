import { itemAt } from '../../../../core/lists';
import { Random } from '../../../../core/random';
import { FIELD } from '../tuning';
import { mirrored, type Flight } from './flight';
import type { Part } from './targets';
import { REED_BEDS, type Kind } from './tuning';

export interface Cast {
  wave: number;
  /** The wave's two kinds of duck. */
  big: Kind;
  little: Kind;
}

/** Each is drawn from left to right, and is mirrored half the time. */
type Draw = (cast: Cast, random: Random) => Part[];

/** They meet in the middle. */
const crossing: Draw = ({ big }, random) => {
  const meeting = { x: random.between(450, 550), y: random.between(240, 620) };
  return [1, -1].map((way) => ({
    kind: big,
    meets: true,
    flight: { ...meeting, vx: 160 * way, vy: 30 },
  }));
};

/** The wings close on the leader late in the crossing, and then scatter. */
const vee: Draw = ({ wave, little }, random) => {
  const meeting = { x: random.between(600, 660), y: random.between(400, 480) };
  const ranks = wave < 4 ? [0, -1, 1] : [0, -1, 1, -2, 2];
  return ranks.map((rank) => ({
    kind: little,
    meets: true,
    flight: { ...meeting, vx: 165 + 40 * Math.abs(rank), vy: 48 * rank },
  }));
};

/** Thrown from the water, they meet at the top and fall back. */
const arc: Draw = ({ big }, random) => {
  const top = { x: random.between(420, 580), y: random.between(200, 300) };
  return [-1, 0, 1].map((way) => ({
    kind: big,
    meets: true,
    flight: { ...top, vx: 135 * way, fall: { by: 85, power: 2 } },
  }));
};

/** One after another they look out of the reeds, and one of them is a decoy. */
const popUp: Draw = ({ big }, random) => {
  const beds = random.shuffled(REED_BEDS);
  return random.shuffled<Kind>([big, big, big, 'decoy']).map((kind, index) => ({
    kind,
    delay: 0.75 * index,
    flight: { x: itemAt(beds, index), y: 715, fall: { by: 11, power: 4 } },
  }));
};

/** Popping the balloon takes the ducks that it has lifted clear of the water, and no others. */
const balloon: Draw = ({ little }, random) => {
  const x = random.between(250, 650);
  const hung = (place: number): Flight => ({ x, y: 380 + 110 * place, vx: 25, vy: -150 });
  return [
    { kind: 'balloon', flight: hung(0), isFree: true, meets: true },
    ...[1, 2, 3].map((place) => ({
      kind: little,
      flight: hung(place),
      isHanging: true,
      meets: true,
    })),
  ];
};

/** It never lines up, so it wants a full gun, and one link is a decoy. */
const snake: Draw = ({ big }, random) => {
  const sway = { across: 0, down: 95, period: 4.2, phase: random.between(0, 1) };
  const flight = { x: 500, y: random.between(260, 600), vx: 195, sway };
  const decoyAt = 1 + random.below(3);
  return [0, 1, 2, 3, 4].map((link) => ({
    kind: link === decoyAt ? 'decoy' : big,
    delay: 0.7 * link,
    flight,
  }));
};

/** Easy while they hover, and worth three times as much once they dive. */
const diver: Draw = ({ little }, random) =>
  [0, 1].map((index) => ({
    kind: little,
    delay: 1.1 * index,
    prize: { times: 3, from: 0.9 },
    flight: {
      x: random.between(180, 380) + 400 * index,
      y: 190,
      vx: 20,
      fall: { by: 38, power: 3 },
    },
  }));

/** A rich duck in a ring of decoys, which opens as it nears the way out. */
const escort: Draw = ({ little }, random) => {
  const flight = { x: 500, y: random.between(300, 560), vx: 175 };
  const guard = (place: number): Part => ({
    kind: 'decoy',
    flight: {
      ...flight,
      sway: { across: 125, down: 125, period: 3.5, phase: place / 3, growth: 0.13 },
    },
  });
  return [{ kind: little, flight, prize: { times: 4 } }, ...[0, 1, 2].map(guard)];
};

/** They meet between two decoys, which close in from above and below and then part. */
const needle: Draw = ({ little }, random) => {
  const eye = { x: random.between(470, 600), y: random.between(330, 520) };
  const ducks = [180, -180, 230].map((vx) => ({
    kind: little,
    meets: true,
    flight: { ...eye, vx },
  }));
  const jaws = [-1, 1].map((side): Part => ({
    kind: 'decoy',
    flight: { x: eye.x, y: eye.y + 92 * side, vx: 35 * side, fall: { by: 70 * side, power: 2 } },
  }));
  return [...ducks, ...jaws];
};

/** A ring that spins shut as it crosses, and opens again. */
const whirl: Draw = ({ little }, random) => {
  const centre = { x: random.between(540, 620), y: random.between(400, 480), vx: 190 };
  return [0, 1, 2, 3].map((place) => ({
    kind: little,
    meets: true,
    flight: {
      ...centre,
      sway: { across: 85, down: 85, period: 6, phase: place / 4, size: 0, growth: 1 },
    },
  }));
};

const golden: Draw = (_, random) => [
  {
    kind: 'golden',
    isFree: true,
    flight: { x: 500, y: random.between(200, 600), vx: 480, vy: random.between(-60, 60) },
  },
];

export const PATTERNS = {
  crossing,
  vee,
  arc,
  popUp,
  balloon,
  snake,
  diver,
  escort,
  needle,
  whirl,
  golden,
};

export type Pattern = keyof typeof PATTERNS;

export function drawFormation(pattern: Pattern, cast: Cast, random: Random): Part[] {
  const parts = PATTERNS[pattern](cast, random);
  // The reeds stay where they are.
  if (pattern === 'popUp' || random.below(2) === 0) return parts;
  return parts.map((part) => ({ ...part, flight: mirrored(part.flight, FIELD.width) }));
}

/** One throw of a fever's fountain. They meet at the top. */
export function drawFeverFlock({ big }: Cast, count: number, random: Random): Part[] {
  const top = { x: random.between(200, 800), y: random.between(200, 520) };
  const drift = random.between(-90, 90);
  return Array.from({ length: count }, (_, place) => ({
    kind: big,
    meets: true,
    flight: { ...top, vx: drift + 150 * (place - (count - 1) / 2), fall: { by: 150, power: 2 } },
    isFree: true,
  }));
}
