import type { Policy } from '../../../../core/bots/bot';
import { distance, nearestOnLine, pointBetween, type Point } from '../../../../core/geometry';
import { headingOf, STOP, vectorOf } from '../../../../core/input';
import { clamp } from '../../../../core/math';
import { placeAfter, type Body, type Scene, type Thing } from '../../../../core/scene';
import { FAR_EDGE, NEAR_EDGE, SQUARE } from '../square';
import { PLAYER } from '../tuning';
import { costsFrom, planFor, TOLLS, type Itinerary } from './plan';
import { wallsIn } from './state';
import { hurtsWithin, isCart, isCat, isOnTrail } from './things';
import { CART, PATROLLER, TRAIL } from './tuning';
import { bars, slipPastWalls, type Walls } from './walls';

/** A run on one heading, from where the mouse is. */
export interface Dash {
  heading: number;
  ticks: number;
  end: Point;
}

/** How a player weighs things up. */
export interface Outlook {
  policy: Policy;
  /** The longest that it runs without looking again, and how long it stands afterwards. */
  dashTicks: number;
  standTicks: number;
}

/** A dash, where it is at each probe, and what it costs before its risk. */
interface Option extends Dash {
  places: readonly Point[];
  cost: number;
}

/** How far a place will be from hurting after so many ticks, going by what a hazard shows now. */
type Forecast = (place: Point, ticks: number) => number;

/** What each policy keeps between itself and a hazard. */
const ROOM = { careful: 46, usual: 36, bold: 30 } as const satisfies Record<Policy, number>;
const PROBE_TICKS = 4;
/** Straight and diagonal, as alleys run. */
const COMPASS = [0, 4, 8, 12, 16, 20, 24, 28];
/** In field units of progress: what a sure hit costs, and what a reward on the way is worth. */
const COSTS = { hit: 1500, reward: -85, standing: 25 };

function gapToLine(place: Point, from: Point, to: Point): number {
  return distance(place, nearestOnLine(place, from, to));
}

/** From a place to the hazard's centre. */
function gapTo(hazard: Thing, walls: Walls): Forecast {
  if (isCart(hazard)) {
    const { x, y, goal, speed, ticksLeft } = hazard;
    const pace = ticksLeft > CART.bellTicks ? 0 : Math.sign(goal.x - x) * speed;
    return (place, ticks) => distance(place, { x: x + Math.max(0, ticks - ticksLeft) * pace, y });
  }
  if (isCat(hazard)) {
    const { breed, mood, goal, speed, ticksLeft } = hazard;
    const walked = (ticks: number): number => Math.max(0, ticks - ticksLeft) * speed;
    if (breed === 'follower') {
      const tolls = SQUARE.cells.map((cell) => (bars(walls, cell, 'cat') ? Infinity : 0));
      const walks = costsFrom(SQUARE.cellAt(hazard), tolls);
      return (place, ticks) =>
        Math.max(distance(place, hazard), (walks[SQUARE.cellAt(place)] ?? 0) - SQUARE.stride) -
        walked(ticks);
    }
    if (mood === 'crouching' || mood === 'leaping')
      return (place, ticks) =>
        ticks < ticksLeft - PROBE_TICKS ? distance(place, hazard) : gapToLine(place, hazard, goal);
    if (breed === 'patroller') {
      const length = distance(hazard, goal);
      return (place, ticks) => {
        // Past the end of its beat, it pauses and comes back.
        const back = walked(ticks) - length - PATROLLER.turnTicks * speed;
        return distance(
          place,
          back > 0
            ? pointBetween(goal, hazard.home, back / distance(goal, hazard.home))
            : pointBetween(hazard, goal, Math.min(1, walked(ticks) / (length || 1))),
        );
      };
    }
  }
  return (place, ticks) => distance(place, placeAfter(hazard, ticks));
}

function forecastOf(hazard: Thing, mouse: Body, walls: Walls): Forecast {
  const reach = Math.max(hazard.radius, hurtsWithin(mouse, hazard));
  const gap = gapTo(hazard, walls);
  return (place, ticks) => gap(place, ticks) - reach;
}

/** From 0, for a dash with room to spare, to 1 or more for one that will be hit. */
function riskOf(
  { ticks, places, end }: Option,
  forecasts: readonly Forecast[],
  outlook: Outlook,
): number {
  let risk = 0;
  for (
    let after = PROBE_TICKS;
    after <= ticks + outlook.standTicks + PROBE_TICKS;
    after += PROBE_TICKS
  ) {
    const place = (after < ticks && places[after / PROBE_TICKS - 1]) || end;
    // What is further off in time is less sure, and may yet be dodged.
    const weight = 1 - after / 200;
    for (const forecast of forecasts) {
      const closeness = Math.max(0, 1 - forecast(place, after) / ROOM[outlook.policy]);
      risk += (weight * closeness * closeness * closeness) / 3;
    }
  }
  return risk;
}

/** Every length of dash on one heading, as the walls will bend it. */
function optionsOn(
  heading: number,
  mouse: Body,
  loot: readonly Thing[],
  walls: Walls,
  plan: Itinerary,
  longest: number,
): Option[] {
  const { target } = plan;
  const stride = PLAYER.speed * PROBE_TICKS;
  const way = vectorOf(heading);
  const body = { x: mouse.x, y: mouse.y, vx: 0, vy: 0, radius: mouse.radius };
  const options: Option[] = [];
  const places: Point[] = [];
  const taken: Thing[] = [];
  const follows = (thing: Thing): boolean => taken.some(({ id }) => id === thing.id - 1);
  let worth = 0;
  for (let ticks = PROBE_TICKS; ticks <= longest; ticks += PROBE_TICKS) {
    body.vx = clamp(way.x * stride, NEAR_EDGE - body.x, FAR_EDGE - body.x);
    body.vy = clamp(way.y * stride, NEAR_EDGE - body.y, FAR_EDGE - body.y);
    slipPastWalls(walls, body, stride);
    if (body.vx === 0 && body.vy === 0) break;
    const end = placeAfter(body, 1);
    [body.x, body.y] = [end.x, end.y];
    places.push(end);
    for (const thing of loot) {
      const gap = distance(end, thing);
      if (gap > TRAIL.reach || taken.includes(thing)) continue;
      // It allows for veering: it aims well within reach of what it wants, and well clear of the rest.
      const isInTurn = isOnTrail(thing) && (thing.isDue || follows(thing));
      const isUnwanted =
        thing !== target && (thing.kind === 'gate' || (isOnTrail(thing) && !isInTurn));
      if (gap > (isInTurn || isUnwanted ? TRAIL.reach - 10 : mouse.radius + thing.radius / 2))
        continue;
      taken.push(thing);
      worth += isUnwanted ? TOLLS.outOfTurn : COSTS.reward;
    }
    let stillToGo = 0;
    if (!taken.includes(target)) stillToGo = plan.costFrom(end);
    else if (isOnTrail(target)) {
      const next = loot.find(
        (thing) => isOnTrail(thing) && !taken.includes(thing) && follows(thing),
      );
      if (next) stillToGo = distance(end, next) - SQUARE.stride;
    }
    options.push({ heading, ticks, end, places, cost: stillToGo + worth + ticks });
  }
  return options;
}

/** The run that gains most for its risk. It sees only the scene. */
export function bestDash(scene: Scene, plan: Itinerary, outlook: Outlook): Dash | undefined {
  const { player: mouse, things } = scene;
  if (!mouse) return undefined;
  const walls = wallsIn(scene);
  const forecasts = things
    .filter((thing) => thing.role === 'hazard' && (isCart(thing) || distance(mouse, thing) < 520))
    .map((hazard) => forecastOf(hazard, mouse, walls));
  const loot = things.filter((thing) => thing.role === 'reward' && distance(mouse, thing) < 370);
  const direct = headingOf(plan.target.x - mouse.x, plan.target.y - mouse.y);
  const stay = {
    heading: STOP,
    ticks: 0,
    end: mouse,
    places: [],
    cost: plan.costFrom(mouse) + COSTS.standing,
  };
  const options = [...COMPASS, direct].flatMap((heading) =>
    optionsOn(heading, mouse, loot, walls, plan, outlook.dashTicks),
  );

  // Risk only adds to a cost, so most options need no forecast.
  let best: Option = stay;
  let least = Infinity;
  for (const option of [stay, ...options].toSorted((one, other) => one.cost - other.cost)) {
    if (option.cost >= least) break;
    const cost = option.cost + COSTS.hit * riskOf(option, forecasts, outlook);
    if (cost < least) [best, least] = [option, cost];
  }
  return best;
}

const BY_EAR: Outlook = { policy: 'careful', dashTicks: 30, standTicks: 20 };

export function nightWaypoint(scene: Scene): Point | undefined {
  const plan = planFor(scene, BY_EAR.policy);
  return plan ? bestDash(scene, plan, BY_EAR)?.end : scene.player;
}
