import type { Choice } from '../../../../core/game';
import { distance, nearestOnLine, type Box, type Point } from '../../../../core/geometry';
import { headingOf, HEADINGS, vectorOf, type Input } from '../../../../core/input';
import { minBy } from '../../../../core/math';
import { message, type Message } from '../../../../core/message';
import type { Body, Scene, Thing } from '../../../../core/scene';
import { steeringBot } from '../../rules/bots';
import { ALL_WAYS, stepOrWait } from '../../rules/choices';
import type { Clock, Microgame } from '../../rules/microgame';
import { body, byTier, danger, steer, target, touches, wave } from '../../rules/parts';

export type Prowler = 'burglar' | 'mummy' | 'dinosaur';

const HALL: Box = { x: 60, y: 200, width: 880, height: 690 };
const MIDDLE: Point = { x: 500, y: 545 };
const SPEED = 860;
/** A comfortable way round, and how close a short cut across it may come to the prowler. */
export const ORBIT = 290;
const CLEARANCE = 175;
/** The way round is marked, and told, in dots. */
export const DOTS_A_TURN = 36;
const STEP = { seconds: 0.23, length: 0.23 * SPEED };
/** Untimed, a step that comes this close is as good as caught: the next may have no way out. */
const SAFE_GAP = 25;

export interface Museum {
  kind: Prowler;
  prowler: Thing;
  /** Which way it sets off: 1 or -1. */
  side: number;
  mouse: Body;
  /** Turns of ribbon. Clockwise ones are above 0, and going back unwinds them. */
  turns: number;
  needed: number;
}

/** The burglar tiptoes across, the mummy lurches to and fro, and the dinosaur stamps a figure of eight. */
function placeAt(kind: Prowler, side: number, time: number): Point {
  const [x, y] = {
    burglar: [40 * time - 100, 0] as const,
    mummy: [90 * wave(time / 5), 0] as const,
    dinosaur: [100 * wave(time / 5), 30 * wave(time / 2.5)] as const,
  }[kind];
  return { x: MIDDLE.x + side * x, y: MIDDLE.y + y };
}

function offsetOf({ mouse, prowler }: Museum): Point {
  return { x: mouse.x - prowler.x, y: mouse.y - prowler.y };
}

function advance(museum: Museum, input: Input, { time, dt }: Clock): void {
  const from = offsetOf(museum);
  steer(museum.mouse, input.steer, SPEED * dt, HALL);
  Object.assign(museum.prowler, placeAt(museum.kind, museum.side, time));
  const to = offsetOf(museum);
  // One tick's angle is small enough to be taken for its tangent.
  const angle = (from.x * to.y - from.y * to.x) / (from.x * to.x + from.y * to.y);
  museum.turns += angle / (2 * Math.PI);
}

/** 1 for clockwise, which is also the way suggested until the mouse has clearly chosen the other. */
export function senseOf({ turns }: Museum): number {
  return turns < -0.08 ? -1 : 1;
}

/** The furthest place round the orbit that the mouse could run straight to. */
function placeAhead(museum: Museum): Point {
  const { mouse, prowler } = museum;
  const { x, y } = offsetOf(museum);
  const heading = headingOf(x, y);
  const placeAfter = (headings: number): Point => {
    const way = vectorOf((heading + senseOf(museum) * headings + HEADINGS) % HEADINGS);
    return { x: prowler.x + ORBIT * way.x, y: prowler.y + ORBIT * way.y };
  };
  const isClear = (place: Point): boolean =>
    distance(prowler, nearestOnLine(prowler, mouse, place)) > CLEARANCE;
  let headings = 4;
  while (isClear(placeAfter(headings + 1))) headings++;
  return placeAfter(headings);
}

function goalOf({ things }: Scene): Point | undefined {
  return things.find(({ role }) => role === 'reward');
}

/** How much further round a step would bring the ribbon. It is -Infinity if the mouse would be caught. */
function gainOf(museum: Museum, { input, ticks }: Choice, { time, dt }: Clock): number {
  const radius = museum.mouse.radius + SAFE_GAP;
  const trial = { ...museum, mouse: { ...museum.mouse, radius }, prowler: { ...museum.prowler } };
  for (let tick = 0; tick < ticks; tick++) {
    advance(trial, input, { time: time + tick * dt, dt });
    if (tick > 0 && touches(trial.mouse, trial.prowler)) return -Infinity;
  }
  return (trial.turns - museum.turns) * senseOf(museum);
}

function tellOf(gain: number): Message {
  if (gain === -Infinity) return message('wrap.caught');
  const dots = Math.round(gain * DOTS_A_TURN);
  return dots < 0 ? message('wrap.back') : message('wrap.further', { dots });
}

/** Run rings round the prowler, either way, without running into it. */
export const rules: Microgame<Museum> = {
  id: 'wrap',
  scheme: 'steering',
  beats: 11,
  whenTimeIsUp: 'lost',
  needsWords: true,

  start(tier, random) {
    const kind = byTier<Prowler>(tier, 'burglar', 'mummy', 'dinosaur');
    const side = random.pick([-1, 1]);
    const { x, y } = placeAt(kind, side, 0);
    return {
      kind,
      prowler: danger(1, x, y, byTier(tier, 70, 70, 75)),
      side,
      mouse: body(x + random.between(-80, 80), y + ORBIT, 40),
      turns: 0,
      needed: byTier(tier, 1, 1.5, 1.5),
    };
  },

  step(museum, input, clock, emit) {
    const quarters = (): number => Math.floor(4 * Math.abs(museum.turns));
    const before = quarters();
    advance(museum, input, clock);
    if (touches(museum.mouse, museum.prowler)) return 'lost';
    if (quarters() > before) emit('wind');
    return Math.abs(museum.turns) >= museum.needed ? 'won' : undefined;
  },

  scene(museum) {
    const { x, y } = placeAhead(museum);
    return { player: museum.mouse, things: [target(0, x, y, 40), museum.prowler] };
  },

  goalOf,
  describe: ({ kind }) => message('wrap.picture', { prowler: kind }),

  choices(museum, clock) {
    const steps = { ways: ALL_WAYS, ...STEP, about: () => tellOf(0) };
    const tried = stepOrWait(museum.mouse, undefined, steps, clock).map((choice) => ({
      choice,
      gain: gainOf(museum, choice, clock),
    }));
    const best = minBy(tried, ({ gain }) => -gain);
    return tried.map(({ choice, gain }) => ({
      ...choice,
      about: tellOf(gain),
      isAdvised: choice === best?.choice,
    }));
  },

  createBot: steeringBot(goalOf),
};
