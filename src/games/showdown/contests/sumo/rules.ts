import { distance, pointBetween, type Point } from '../../../../core/geometry';
import { itemAt } from '../../../../core/lists';
import type { Scene } from '../../../../core/scene';
import { Finger } from '../../rules/bots';
import type { Button, Contest, Effect } from '../../rules/contest';
import { isLeading, pay, scoresOf, type Purse } from '../../rules/purse';
import { anglesOf, CENTRE, directionOf, pointFrom } from '../../rules/ring';
import { advance, arrowIn, contactsAmong, leadsTo, type Spinner } from '../../rules/spinner';
import { DT } from '../../rules/tuning';

const SECONDS = 22;
export const COIN_RADIUS = 410;
const LAST_RADIUS = 250;
const RADIUS = 62;
const RADIUS_A_HELP = 14;
const WEIGHT_A_HELP = 0.34;
const SPIN = 0.75;
const DASH_SPEED = 960;
const DRAG = 3.2;
/** The arrow stands still, and the button does nothing, for this long after a dash. */
export const DASH_SECONDS = 0.45;
/** Above 1, so that bellies bounce. */
const BOUNCE = 1.45;
/** Anything slower is a nudge, which earns nothing. */
const SHOVE_SPEED = 120;
const BLAME_SECONDS = 1.5;
export const SWIM_SECONDS = 1.3;
const [PRIZE, CROWN_PRIZE, FALL_COST] = [2, 3, 1];

export interface Wrestler extends Spinner, Purse {
  weight: number;
  /** The angle of its side of the coin. */
  side: number;
  dashedAt: number;
  shovedAt: number;
  shovedBy: number[];
  /** While it is in the water. */
  fellAt: number | null;
}

export interface Sumo {
  wrestlers: Wrestler[];
}

interface Seen extends Scene {
  wrestlers: readonly Wrestler[];
  dryRadius: number;
}

/** The coin is sinking. */
export function dryRadiusAt(time: number): number {
  return COIN_RADIUS + (LAST_RADIUS - COIN_RADIUS) * Math.min(1, time / SECONDS);
}

export function homeOf(side: number, time: number): Point {
  return pointFrom(CENTRE, side, 0.52 * dryRadiusAt(time));
}

/** Where it will come to rest. */
function restOf({ x, y, vx, vy }: Wrestler): Point {
  return { x: x + vx / DRAG, y: y + vy / DRAG };
}

function collide(wrestlers: Wrestler[], time: number, emit: (effect: Effect) => void): void {
  for (const { player, rival, normal, depth, ownSpeed, rivalSpeed } of contactsAmong(wrestlers)) {
    const [own, other] = [itemAt(wrestlers, player), itemAt(wrestlers, rival)];
    if (own.fellAt !== null || other.fellAt !== null) continue;
    const share = other.weight / (own.weight + other.weight);
    const closing = Math.max(0, ownSpeed + rivalSpeed);
    own.x -= normal.x * depth * share;
    own.y -= normal.y * depth * share;
    own.vx -= normal.x * closing * share * (1 + BOUNCE);
    own.vy -= normal.y * closing * share * (1 + BOUNCE);
    if (closing < SHOVE_SPEED) continue;
    if (player < rival) emit({ name: 'bump', at: pointBetween(own, other, 0.5) });
    if (rivalSpeed < SHOVE_SPEED) continue;
    own.shovedBy = own.shovedAt === time ? [...own.shovedBy, rival] : [rival];
    own.shovedAt = time;
  }
}

/** Prizes are set by who wore the crown before anyone fell. */
function tip(
  wrestlers: Wrestler[],
  buttons: readonly Button[],
  time: number,
  emit: (effect: Effect) => void,
): void {
  const falls = wrestlers
    .filter((one) => one.fellAt === null && distance(one, CENTRE) > dryRadiusAt(time))
    .map((fallen) => {
      const player = wrestlers.indexOf(fallen);
      const shovers = time - fallen.shovedAt < BLAME_SECONDS ? fallen.shovedBy : [];
      return { fallen, player, shovers, prize: isLeading(wrestlers, player) ? CROWN_PRIZE : PRIZE };
    });
  for (const { fallen, player } of falls) {
    const amount = pay(fallen, itemAt(buttons, player).presses > 1 ? -FALL_COST : 0, time);
    Object.assign(fallen, { fellAt: time, vx: 0, vy: 0 });
    emit({ name: 'splash', player, amount, at: { x: fallen.x, y: fallen.y } });
  }
  for (const { shovers, prize } of falls) {
    for (const player of shovers) {
      const shover = itemAt(wrestlers, player);
      const amount = pay(shover, prize, time);
      emit({ name: 'point', player, amount, at: { x: shover.x, y: shover.y - 120 } });
    }
  }
}

export const rules: Contest<Sumo, Seen> = {
  id: 'sumo',
  seconds: SECONDS,

  start(entrants, random) {
    const sides = anglesOf(entrants);
    return {
      wrestlers: entrants.map(({ help }, player) => {
        const side = itemAt(sides, player);
        return {
          ...homeOf(side, 0),
          vx: 0,
          vy: 0,
          radius: RADIUS + RADIUS_A_HELP * help,
          weight: 1 + WEIGHT_A_HELP * help,
          aim: random.between(0, 1),
          spin: SPIN,
          side,
          amount: 0,
          gainedAt: -9,
          dashedAt: -9,
          shovedAt: -9,
          shovedBy: [],
          fellAt: null,
        };
      }),
    };
  },

  step({ wrestlers }, buttons, time, emit) {
    for (const [player, wrestler] of wrestlers.entries()) {
      if (wrestler.fellAt !== null) {
        if (time - wrestler.fellAt < SWIM_SECONDS) continue;
        Object.assign(wrestler, homeOf(wrestler.side, time), { fellAt: null, shovedBy: [] });
        emit({ name: 'land', player });
      }
      const isRested = time - wrestler.dashedAt >= DASH_SECONDS;
      wrestler.spin = isRested ? SPIN : 0;
      if (isRested && buttons[player]?.pressedAt !== undefined) {
        const { x, y } = directionOf(wrestler.aim);
        Object.assign(wrestler, {
          vx: x * DASH_SPEED,
          vy: y * DASH_SPEED,
          dashedAt: time,
          spin: 0,
        });
        emit({ name: 'dash', player });
      }
      advance(wrestler);
      wrestler.vx *= 1 - DRAG * DT;
      wrestler.vy *= 1 - DRAG * DT;
    }
    collide(wrestlers, time, emit);
    tip(wrestlers, buttons, time, emit);
    return false;
  },

  scores: ({ wrestlers }) => scoresOf(wrestlers),

  scene: ({ wrestlers }, time) => ({ things: [], wrestlers, dryRadius: dryRadiusAt(time) }),

  /** It charges whoever its arrow comes round to, or makes for the middle if it is near the edge. */
  createBot(player, { reaction, timingError }, random) {
    const finger = new Finger();
    return ({ wrestlers, dryRadius }) => {
      const own = wrestlers[player];
      if (own?.fellAt === null && own.spin > 0 && !finger.isWaiting) {
        const [resting, arrow] = [restOf(own), arrowIn(own, reaction)];
        const targets = wrestlers.filter((one) => one !== own && one.fellAt === null).map(restOf);
        if (distance(resting, CENTRE) > 0.6 * dryRadius) targets.push(CENTRE);
        if (targets.some((target) => leadsTo(resting, arrow, target)))
          finger.tapIn(random.gaussian(reaction, timingError));
      }
      return finger.tick();
    };
  },
};
