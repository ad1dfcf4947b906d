import type { Choice } from '../../../../core/game';
import { headingOf, IDLE, steering } from '../../../../core/input';
import { minBy } from '../../../../core/math';
import { message, type Message } from '../../../../core/message';
import { WAYS } from '../grid';
import { isStill } from '../player';
import { SQUARE } from '../square';
import { PLAYER } from '../tuning';
import { stepRun } from './nightRun';
import { planFor, TOLLS } from './plan';
import { sceneOf, type Mishap, type NightRun } from './state';
import { isOnTrail } from './things';
import { bars, PIPE } from './walls';

type Way = (typeof WAYS)[number];

/** How many steps ahead it looks for a way out, before it calls a step safe. */
const FORESIGHT = 2;
/** More than any walk. */
const COSTS = { trap: 1e6, hit: 2e6 };

/** Enough of a copy to play on. One choice takes dozens, and `structuredClone` would drop frames. */
export function copyOf(run: NightRun): NightRun {
  const things = run.map.things.map((thing) => ({ ...thing }));
  const { mouse, timer, combo, counts, map } = run;
  return {
    ...run,
    mouse: { ...mouse },
    timer: { ...timer },
    combo: { ...combo },
    counts: { ...counts },
    map: { ...map, things },
  };
}

/** A step ends on a cell's centre line, even after a slide. Against a wall, it is a wait. */
function stepAlong({ mouse, map }: NightRun, { x, y }: Way): Pick<Choice, 'input' | 'ticks'> {
  const next = SQUARE.beside(SQUARE.cellAt(mouse), x, y);
  if (next === undefined || bars(map.walls, next, 'mouse'))
    return { input: IDLE, ticks: SQUARE.stride / PLAYER.speed };
  const centre = SQUARE.centreOf(next);
  const length = (centre.x - mouse.x) * x + (centre.y - mouse.y) * y;
  return { input: steering(headingOf(x, y)), ticks: Math.round(length / PLAYER.speed) };
}

function isChoosing(run: NightRun): boolean {
  return run.stage === 'playing' && !run.fate && isStill(run.mouse);
}

/** Plays a step out on a copy, up to the next choice. */
function after(run: NightRun, way: Way): { next: NightRun; mishap?: Mishap } {
  const next = copyOf(run);
  const { input, ticks } = stepAlong(run, way);
  for (let tick = 0; next.stage === 'playing' && !next.fate; tick++) {
    if (tick >= ticks && isStill(next.mouse)) break;
    const hit = stepRun(next, tick < ticks ? input : IDLE).find((event) => event.type === 'hurt');
    if (hit) return { next, mishap: hit.kind };
  }
  return { next };
}

function hasWayOut(run: NightRun, steps: number): boolean {
  if (steps === 0 || !isChoosing(run)) return true;
  return WAYS.some((way) => {
    const { next, mishap } = after(run, way);
    return !mishap && hasWayOut(next, steps - 1);
  });
}

/** The first thing met by walking straight on, as things stand. */
function whatLies({ mouse, map }: NightRun, { x, y }: Way): Message {
  for (let steps = 1; ; steps++) {
    const cell = SQUARE.beside(SQUARE.cellAt(mouse), x * steps, y * steps);
    if (cell === undefined || bars(map.walls, cell, 'mouse'))
      return message(steps === 1 ? 'way.wait' : 'way.clear');
    if (map.walls[cell] === PIPE) return message('way.thing', { thing: message('pipe'), steps });
    const thing = map.things.find((candidate) => SQUARE.cellAt(candidate) === cell);
    if (!thing) continue;
    const name = isOnTrail(thing)
      ? thing.isDue
        ? 'coin.due'
        : 'coin.outOfTurn'
      : `kind.${thing.kind}`;
    return message('way.thing', { thing: message(name), steps });
  }
}

/** Each way is played out first, so that its warning is true of things that move. */
export function nightChoices(run: NightRun): Choice[] {
  if (!isChoosing(run)) return [];
  const outcomes = WAYS.map((way) => {
    const { next, mishap } = after(run, way);
    return { way, next, danger: mishap ?? (hasWayOut(next, FORESIGHT) ? undefined : 'trap') };
  });
  const plan = planFor(sceneOf(run), 'careful');
  const strays = ({ map }: NightRun): number =>
    map.things.filter((thing) => thing.kind === 'coin' && !isOnTrail(thing)).length;
  const best = minBy(outcomes, ({ next, danger }) => {
    if (danger) return danger === 'trap' ? COSTS.trap : COSTS.hit;
    const isTaken =
      next.stage === 'exit' || !next.map.things.some(({ id }) => id === plan?.target.id);
    const breaking = strays(next) > strays(run) ? TOLLS.outOfTurn : 0;
    return breaking + (isTaken ? 0 : (plan?.costFrom(next.mouse) ?? 0));
  });
  return outcomes.map((outcome): Choice => {
    const { way, danger } = outcome;
    const isAdvised = outcome === best;
    const step = { id: way.way, way: way.way, isAdvised, ...stepAlong(run, way) };
    if (danger) return { ...step, about: message(`way.danger.${danger}`), tone: 'harmful' };
    const ahead = whatLies(run, way);
    if (isAdvised) return { ...step, about: message('way.best', { ahead }), tone: 'good' };
    return { ...step, about: ahead, tone: step.input === IDLE ? 'idle' : undefined };
  });
}
