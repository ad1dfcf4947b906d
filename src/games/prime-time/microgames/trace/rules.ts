import type { Choice } from '../../../../core/game';
import {
  distance,
  nearestOnLine,
  pointBetween,
  type Box,
  type Point,
} from '../../../../core/geometry';
import type { Input } from '../../../../core/input';
import { itemAt } from '../../../../core/lists';
import { message, type Message } from '../../../../core/message';
import type { Body, Scene } from '../../../../core/scene';
import { steeringBot } from '../../rules/bots';
import { ALL_WAYS, stepOrWait, stepsAway } from '../../rules/choices';
import type { Microgame, Outcome } from '../../rules/microgame';
import { body, byTier, steer, target } from '../../rules/parts';

export type Figure = 'house' | 'fish' | 'cat';

/** Every side is level, upright or at 45 degrees, so that arrow keys can follow it. */
const CORNERS: Readonly<Record<Figure, readonly (readonly [number, number])[]>> = {
  house: [
    [-200, 220],
    [-200, -40],
    [0, -240],
    [200, -40],
    [200, 220],
  ],
  fish: [
    [270, 0],
    [100, -170],
    [-230, 160],
    [-230, -160],
    [100, 170],
  ],
  cat: [
    [-240, -250],
    [-110, -120],
    [110, -120],
    [240, -250],
    [240, 90],
    [110, 220],
    [-110, 220],
    [-240, 90],
  ],
};
export const CENTRE: Point = { x: 500, y: 530 };
const BOARD: Box = { x: 0, y: 0, width: 1000, height: 1000 };
const SPEED = 560;
/** The chalk slips once it is this far from the line. */
export const LEEWAY = 100;
/** The line draws moving chalk to it, by this many times their gap a second: enough to tidy a wobble. */
const PULL = 4;
const CORNER_REACH = 76;
const CORNER_CUT = 150;
const LOOK_AHEAD = 255;
const DAB_SPACING = 14;
const STEP = { seconds: 0.19, length: 0.19 * SPEED };

export interface Drawing {
  figure: Figure;
  /** It ends where it begins. */
  outline: Point[];
  /** The index of the corner that comes next. */
  corner: number;
  chalk: Body;
  dabs: Point[];
}

function nearestOnSide({ outline, chalk }: Drawing, corner: number): Point {
  return nearestOnLine(chalk, itemAt(outline, corner - 1), itemAt(outline, corner));
}

/** How far the chalk is from the side that it is drawing. */
export function strayOf(drawing: Drawing): number {
  return distance(drawing.chalk, nearestOnSide(drawing, drawing.corner));
}

/** The figure may be drawn either way round: it is settled by how the chalk sets off. */
function isSettingOffBackwards(drawing: Drawing): boolean {
  const { outline, corner, chalk } = drawing;
  if (corner > 1 || distance(chalk, itemAt(outline, 0)) > CORNER_CUT) return false;
  return distance(chalk, nearestOnSide(drawing, outline.length - 1)) < strayOf(drawing);
}

/** A corner is turned by reaching it, or by cutting it a little. */
function hasTurned(drawing: Drawing): boolean {
  const { outline, corner, chalk } = drawing;
  const away = distance(chalk, itemAt(outline, corner));
  if (away < CORNER_REACH) return true;
  if (away > CORNER_CUT || corner === outline.length - 1) return false;
  return distance(chalk, nearestOnSide(drawing, corner + 1)) < strayOf(drawing);
}

function advance(drawing: Drawing, input: Input, dt: number): Outcome | undefined {
  const { chalk } = drawing;
  steer(chalk, input.steer, SPEED * dt, BOARD);
  if (isSettingOffBackwards(drawing)) drawing.outline = drawing.outline.toReversed();
  if (chalk.vx !== 0 || chalk.vy !== 0) {
    const line = nearestOnSide(drawing, drawing.corner);
    chalk.vx += (line.x - chalk.x) * PULL * dt;
    chalk.vy += (line.y - chalk.y) * PULL * dt;
  }
  if (!hasTurned(drawing)) return strayOf(drawing) > LEEWAY ? 'lost' : undefined;
  if (drawing.corner === drawing.outline.length - 1) return 'won';
  drawing.corner++;
  return undefined;
}

/** It looks one tick past the step, since the chalk's last stride is taken on the next. */
function wouldSlip(drawing: Drawing, { input, ticks }: Choice, dt: number): boolean {
  const trial = { ...drawing, chalk: { ...drawing.chalk } };
  for (let tick = 0; tick <= ticks; tick++) {
    const outcome = advance(trial, input, dt);
    if (outcome) return outcome === 'lost';
  }
  return false;
}

/** Where the eye of someone tracing would be: a little way on along the line. */
function placeAhead(drawing: Drawing): Point {
  let [from, left] = [nearestOnSide(drawing, drawing.corner), LOOK_AHEAD];
  for (const to of drawing.outline.slice(drawing.corner)) {
    if (distance(from, to) > left) return pointBetween(from, to, left / distance(from, to));
    left -= distance(from, to);
    from = to;
  }
  return from;
}

function goalOf({ things }: Scene): Point | undefined {
  return things[0];
}

/** Take the chalk all the way round the figure without leaving its line. */
export const rules: Microgame<Drawing> = {
  id: 'trace',
  scheme: 'steering',
  beats: 12,
  whenTimeIsUp: 'lost',
  needsWords: true,

  start(tier, random) {
    const figure = byTier<Figure>(tier, 'house', 'fish', 'cat');
    const corners = CORNERS[figure].map(([x, y]) => ({ x: CENTRE.x + x, y: CENTRE.y + y }));
    const first = random.below(corners.length);
    const loop = [...corners.slice(first), ...corners.slice(0, first + 1)];
    const outline = random.pick([loop, loop.toReversed()]).map(({ x, y }) => ({ x, y }));
    const { x, y } = itemAt(outline, 0);
    return { figure, outline, corner: 1, chalk: body(x, y, 30), dabs: [{ x, y }] };
  },

  step(drawing, input, { dt }, emit) {
    const { chalk, dabs, corner } = drawing;
    const outcome = advance(drawing, input, dt);
    let last = itemAt(dabs, dabs.length - 1);
    while (distance(last, chalk) > DAB_SPACING) {
      last = pointBetween(last, chalk, DAB_SPACING / distance(last, chalk));
      dabs.push(last);
    }
    if (drawing.corner > corner) emit('corner', itemAt(drawing.outline, corner));
    return outcome;
  },

  scene(drawing) {
    const { x, y } = placeAhead(drawing);
    return { player: drawing.chalk, isTraced: true, things: [target(0, x, y, 30)] };
  },

  goalOf,
  describe: ({ figure }) => message('trace.picture', { figure }),

  choices(drawing, clock) {
    const { chalk, outline, corner } = drawing;
    const goal = itemAt(outline, corner);
    const where = stepsAway(chalk, goal, STEP.length);
    const about = (): Message => message('trace.corner', { where });
    return stepOrWait(chalk, goal, { ways: ALL_WAYS, ...STEP, about }, clock).map((choice) =>
      wouldSlip(drawing, choice, clock.dt) ? { ...choice, about: message('trace.off') } : choice,
    );
  },

  createBot: steeringBot(goalOf),
};
