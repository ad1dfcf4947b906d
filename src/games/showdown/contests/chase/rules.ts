import { distance, pointBetween, type Point } from '../../../../core/geometry';
import { itemAt } from '../../../../core/lists';
import { minBy } from '../../../../core/math';
import { Random, startStream, type RandomState } from '../../../../core/random';
import type { Scene } from '../../../../core/scene';
import type { Contest, Effect } from '../../rules/contest';
import { pay, scoresOf, type Purse } from '../../rules/purse';
import { anglesOf, CENTRE, directionOf, pointFrom } from '../../rules/ring';
import {
  advance,
  alignment,
  arrowIn,
  contactsAmong,
  leadsTo,
  type Spinner,
} from '../../rules/spinner';
import { DT } from '../../rules/tuning';

const SECONDS = 24;
/** How far from the middle a runner's centre can get. */
export const ROOM = 400;
const RADIUS = 56;
const REACH_A_HELP = 40;
const SPEED_A_HELP = 0.5;
const GAITS = { mouse: { speed: 430, spin: 0.75 }, cat: { speed: 580, spin: 0.8 } };
const GRIP = 16;
export const CLAWS = 24;
/** The cat sleeps in the middle until then, and then picks on whoever leads. */
export const WAKES_AT = 3;
export const DAZE_SECONDS = 1.1;
/** Whoever has just got rid of the cat cannot be caught for this long. */
export const SAFE_SECONDS = 2.2;
/** They are also thrown clear, so that a catch does not end in a heap. */
const RECOIL = 20;
const MOST_STOLEN = 4;
const SPARED_A_HELP = 1.4;
const CHEESE_RADIUS = 24;
const WHEEL = { value: 4, times: [9, 15, 20.5] };

export interface Runner extends Spinner, Purse {
  /** For cheese and for mice. Help adds to it, and makes nobody easier to catch. */
  reach: number;
  pace: number;
  mostStolen: number;
  freedAt: number;
}

export interface Cheese extends Point {
  value: number;
  /** It can be eaten from then, and is seen falling before. */
  landsAt: number;
}

export interface Chase {
  runners: Runner[];
  cheeses: Cheese[];
  /** The player who is the cat, since when, and where the cat sprang from. */
  cat: { player: number; since: number; from: Point } | null;
  stream: RandomState;
}

interface Seen extends Scene {
  runners: readonly Runner[];
  cheeses: readonly Cheese[];
  cat: number | undefined;
  /** The players whom the cat can catch. */
  prey: readonly Runner[];
}

/** Of a few places, the one furthest from everything, so that none falls into a lap. */
function newCheese({ runners, cheeses, stream }: Chase, time: number): Cheese {
  const random = new Random(stream);
  const places = [0, 1, 2].map(() =>
    pointFrom(CENTRE, random.between(0, 1), random.between(170, ROOM)),
  );
  const crowdingOf = (place: Point): number =>
    -Math.min(...[...runners, ...cheeses].map((thing) => distance(thing, place)));
  return { ...(minBy(places, crowdingOf) ?? CENTRE), value: 1, landsAt: time + 0.4 };
}

function preyOf({ runners, cat }: Chase, time: number): Runner[] {
  return runners.filter(
    ({ freedAt }, player) => player !== cat?.player && time - freedAt > SAFE_SECONDS,
  );
}

function run(runner: Runner, isCat: boolean, isDown: boolean): void {
  const { speed, spin } = GAITS[isCat ? 'cat' : 'mouse'];
  const { x, y } = directionOf(runner.aim);
  const wanted = isDown ? speed * runner.pace : 0;
  runner.spin = isDown ? 0 : spin;
  runner.vx += (x * wanted - runner.vx) * GRIP * DT;
  runner.vy += (y * wanted - runner.vy) * GRIP * DT;
  advance(runner);
}

function jostle(runners: Runner[]): void {
  for (const { player, normal, depth } of contactsAmong(runners)) {
    const runner = itemAt(runners, player);
    runner.x -= (normal.x * depth) / 2;
    runner.y -= (normal.y * depth) / 2;
  }
  for (const runner of runners) {
    const out = distance(CENTRE, runner);
    if (out > ROOM) Object.assign(runner, pointBetween(CENTRE, runner, ROOM / out));
  }
}

/** It goes to the nearest mouse that can reach it, or to each if they are as near. */
function eat(chase: Chase, cheese: Cheese, time: number, emit: (effect: Effect) => void): boolean {
  if (time < cheese.landsAt) return false;
  const gaps = chase.runners.map((runner, player) =>
    player === chase.cat?.player ? Infinity : distance(runner, cheese) - runner.reach,
  );
  const nearest = Math.min(...gaps);
  if (nearest > CHEESE_RADIUS * Math.sqrt(cheese.value)) return false;
  for (const [player, runner] of chase.runners.entries()) {
    if (gaps[player] !== nearest) continue;
    const amount = pay(runner, cheese.value, time);
    emit({
      name: amount > 1 ? 'feast' : 'nibble',
      player,
      amount,
      at: { x: cheese.x, y: cheese.y },
    });
  }
  return true;
}

/** The cat can be only one of them, so lots are drawn. */
function makeCat(chase: Chase, among: readonly Runner[], from: Point, time: number): number {
  const player = chase.runners.indexOf(new Random(chase.stream).pick(among));
  chase.cat = { player, since: time, from: { x: from.x, y: from.y } };
  return player;
}

function hunt(chase: Chase, time: number, emit: (effect: Effect) => void): void {
  const { runners, cat } = chase;
  if (!cat) {
    if (time < WAKES_AT) return;
    const most = Math.max(...runners.map(({ amount }) => amount));
    const leaders = runners.filter(({ amount }) => amount === most);
    emit({ name: 'wake', player: makeCat(chase, leaders, CENTRE, time) });
    return;
  }
  const hunter = itemAt(runners, cat.player);
  const caught = preyOf(chase, time).filter(
    (mouse) => distance(hunter, mouse) < hunter.reach + mouse.radius + CLAWS,
  );
  if (caught.length === 0 || time - cat.since < DAZE_SECONDS) return;
  const player = makeCat(chase, caught, hunter, time);
  const mouse = itemAt(runners, player);
  const lost = pay(mouse, -Math.min(mouse.mostStolen, Math.ceil(mouse.amount / 2)), time);
  const amount = pay(hunter, Math.abs(lost), time);
  hunter.freedAt = time;
  hunter.vx = (hunter.x - mouse.x) * RECOIL;
  hunter.vy = (hunter.y - mouse.y) * RECOIL;
  emit({ name: 'caught', player, amount: lost, at: { x: mouse.x, y: mouse.y - 110 } });
  emit({ name: 'freed', player: cat.player, amount, at: { x: hunter.x, y: hunter.y - 110 } });
}

export const rules: Contest<Chase, Seen> = {
  id: 'chase',
  seconds: SECONDS,

  start(entrants, random) {
    const sides = anglesOf(entrants);
    return {
      runners: entrants.map(({ help }, player) => ({
        ...pointFrom(CENTRE, itemAt(sides, player), 240),
        vx: 0,
        vy: 0,
        radius: RADIUS,
        reach: RADIUS + REACH_A_HELP * help,
        pace: 1 + SPEED_A_HELP * help,
        mostStolen: Math.round(MOST_STOLEN - SPARED_A_HELP * help),
        aim: itemAt(sides, player) + 0.1,
        spin: GAITS.mouse.spin,
        amount: 0,
        gainedAt: -9,
        freedAt: -9,
      })),
      cheeses: [
        ...WHEEL.times.map((landsAt) => ({ ...CENTRE, value: WHEEL.value, landsAt })),
        ...sides.map((side) => ({ ...pointFrom(CENTRE, side + 0.1, 380), value: 1, landsAt: -1 })),
      ],
      cat: null,
      stream: startStream(random.below(1e9), 'cheese'),
    };
  },

  step(chase, buttons, time, emit) {
    const { runners, cat } = chase;
    for (const [player, runner] of runners.entries()) {
      const { isDown, pressedAt } = itemAt(buttons, player);
      const isCat = player === cat?.player;
      const canRun = !isCat || time - cat.since >= DAZE_SECONDS;
      if (canRun && pressedAt !== undefined) emit({ name: isCat ? 'pounce' : 'scurry', player });
      run(runner, isCat, canRun && (isDown || pressedAt !== undefined));
    }
    jostle(runners);
    chase.cheeses = chase.cheeses.filter((cheese) => !eat(chase, cheese, time, emit));
    if (chase.cheeses.filter(({ value }) => value === 1).length < runners.length)
      chase.cheeses.push(newCheese(chase, time));
    hunt(chase, time, emit);
    return false;
  },

  scores: ({ runners }) => scoresOf(runners),

  scene: (chase, time) => ({
    things: [],
    runners: chase.runners,
    cheeses: chase.cheeses.filter(({ landsAt }) => landsAt - time < 1),
    cat: chase.cat?.player,
    prey: preyOf(chase, time),
  }),

  /** It waits for its arrow to come round to something near, or away from the cat, and runs that far. */
  createBot(player, { reaction, timingError }, random) {
    let [waitSeconds, runSeconds] = [0, 0];
    return ({ runners, cheeses, cat, prey }) => {
      const own = itemAt(runners, player);
      if (runSeconds <= 0 && own.spin > 0) {
        const isCat = cat === player;
        const hunter = prey.includes(own) ? runners[cat ?? -1] : undefined;
        const targets: readonly (Point & { value?: number })[] = isCat
          ? prey
          : cheeses.filter((cheese) => !hunter || distance(hunter, cheese) > 200);
        const arrow = arrowIn(own, reaction);
        const costOf = (one: (typeof targets)[number]): number =>
          distance(own, one) / (one.value ?? 1);
        const target = targets.find(
          (one) =>
            leadsTo(own, arrow, one) && targets.every((other) => costOf(one) < costOf(other) + 180),
        );
        const bolt = { x: own.x + 220 * arrow.x, y: own.y + 220 * arrow.y };
        const mustBolt =
          hunter &&
          distance(own, hunter) < 280 &&
          alignment(own, arrow, hunter) < 0 &&
          distance(bolt, CENTRE) < ROOM;
        const goal = target ?? (mustBolt ? bolt : undefined);
        if (goal) {
          const speed = GAITS[isCat ? 'cat' : 'mouse'].speed * own.pace;
          waitSeconds = random.gaussian(reaction, timingError);
          runSeconds = Math.max(0.1, random.gaussian(distance(own, goal) / speed, timingError));
        }
      }
      if (runSeconds <= 0 || (waitSeconds -= DT) > 0) return false;
      runSeconds -= DT;
      return true;
    };
  },
};
