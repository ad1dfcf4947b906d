import { phrase } from '../../../../audio/notation';
import { distance, pointBetween } from '../../../../core/geometry';
import { clamp } from '../../../../core/math';
import { easeOut, overshoot } from '../../../../graphics/easing';
import { still } from '../../../../graphics/sprites';
import us from '../../../shared/cast/us.svg';
import { CENTRE, directionOf, pointFrom } from '../../rules/ring';
import { sway, type ContestView, type Frame } from '../../view/contestView';
import { CROWN, drawCrown, drawLineup, FLAT_COIN, isLinedUp } from '../../view/lineup';
import { drawShadow, withPen } from '../../view/pen';
import { drawBadge, drawPlayer } from '../../view/players';
import { asDrawn, drawArrow, drawDisc, drawDiscBadge } from '../../view/spinner';
import carp from './art/carp.svg';
import coin from './art/coin.svg';
import lifebuoy from './art/lifebuoy.svg';
import splash from './art/splash.svg';
import well from './art/well.svg';
import {
  COIN_RADIUS,
  DASH_SECONDS,
  dryRadiusAt,
  homeOf,
  rules,
  SWIM_SECONDS,
  type Sumo,
  type Wrestler,
} from './rules';

const ICON = still(us, 80);
const COIN = still(coin, 830);
const BUOY = still(lifebuoy, 150);
const CARP = still(carp, 215);
const SPLASH = still(splash, 240);
const [SPLASH_SECONDS, LEAP_SECONDS] = [0.45, 0.45];
const RIPPLES = 36;

function drawCoin(frame: Frame): void {
  const radius = dryRadiusAt(frame.time);
  frame.painter.draw(COIN, 0, CENTRE.x, CENTRE.y);
  withPen(frame.painter, (pen) => {
    pen.arc(CENTRE.x, CENTRE.y, (radius + COIN_RADIUS + 8) / 2, 0, 2 * Math.PI);
    Object.assign(pen, { strokeStyle: '#1587bbd4', lineWidth: COIN_RADIUS + 8 - radius }).stroke();
    pen.beginPath();
    for (let ripple = 0; ripple < RIPPLES; ripple++) {
      const { x, y } = pointFrom(CENTRE, ripple / RIPPLES, radius + 24);
      const size = 13 + 4 * sway(frame, 0.7, ripple / 4);
      pen.moveTo(x + size, y);
      pen.arc(x, y, size, 0, 2 * Math.PI);
    }
    Object.assign(pen, { fillStyle: '#9fe8fa' }).fill();
    pen.beginPath();
    pen.arc(CENTRE.x, CENTRE.y, radius + 8, 0, 2 * Math.PI);
    Object.assign(pen, { strokeStyle: '#0f4a86', lineWidth: 16 }).stroke();
  });
}

/** It bobs in a lifebuoy, until a carp spits it back. */
function drawSwimmer(wrestler: Wrestler, fellAt: number, player: number, frame: Frame): void {
  const { painter, time } = frame;
  const age = time - fellAt;
  const out = 1 + (65 * easeOut(age / 0.3)) / distance(CENTRE, wrestler);
  const { x, y } = pointBetween(CENTRE, wrestler, out);
  const leap = clamp((age - SWIM_SECONDS) / LEAP_SECONDS + 1, 0, 1);
  const size = 2.3 * wrestler.radius;
  const home = homeOf(wrestler.side, fellAt + SWIM_SECONDS);
  drawShadow(painter, { x: home.x, y: home.y + 40 }, (size * age) / SWIM_SECONDS);
  if (leap > 0) {
    const arc = 4 * leap * (1 - leap);
    const place = pointBetween({ x, y }, home, leap);
    const turn = painter.reducesMotion ? 0 : 2 * Math.PI * leap;
    drawPlayer(frame, player, { x: place.x, y: place.y - 130 * arc, size: size + 60 * arc, turn });
    painter.pose(CARP, x, y + 30 - 40 * arc, (home.x - x) / 900, 0.65 * Math.sqrt(arc));
    return;
  }
  const turn = 0.2 * sway(frame, 2);
  drawPlayer(frame, player, { x, y: y - 10, size: 115, mood: 'hurt', turn, hasBadge: false });
  painter.pose(BUOY, x, y + 38, turn / 2);
  drawBadge(frame, player, { x, y: y + 50 }, 58);
  const share = age / SPLASH_SECONDS;
  if (share < 1)
    painter.pose(SPLASH, x, y - 30 * share, 0, overshoot(2 * share), undefined, 3 - 3 * share);
}

function drawWrestler(wrestler: Wrestler, player: number, frame: Frame): void {
  const { time } = frame;
  const { x, y, radius, aim, dashedAt, shovedAt, gainedAt } = wrestler;
  const dash = 1 - easeOut((time - dashedAt) / DASH_SECONDS);
  const reel = 1 - easeOut((time - shovedAt) / 0.5);
  const facing = directionOf(aim).x;
  const isOnBrink = distance(wrestler, CENTRE) > dryRadiusAt(time) - 40;
  const mood = reel > 0 || isOnBrink ? 'hurt' : time - gainedAt < 0.7 ? 'glad' : 'busy';
  const turn = 0.6 * dash * facing + (isOnBrink ? 0.25 * sway(frame, 3) : 0);
  const squash = 0.3 * reel + 0.04 * sway(frame, 2, player / 4);
  drawPlayer(frame, player, {
    x,
    y: y - 12,
    size: 2.3 * radius,
    mood,
    facing,
    turn,
    squash,
    hasBadge: frame.isReady,
  });
}

export const sumo: ContestView<Sumo> = {
  rules,
  backdrop: well,
  sprites: [ICON, COIN, BUOY, CARP, SPLASH, CROWN, FLAT_COIN],
  demoFrom: 8,
  effects: {
    dash: { sound: { notes: [{ wave: 'saw', hertz: 160, to: 420, length: 0.14 }], level: 0.45 } },
    bump: {
      sound: {
        notes: [
          ...phrase('noise', 0.03, 'boom'),
          { wave: 'sine', hertz: 150, to: 380, length: 0.2 },
        ],
      },
      burst: 'sparks',
    },
    splash: {
      sound: {
        notes: [
          { wave: 'sine', hertz: 900, to: 180, length: 0.16 },
          { wave: 'noise', hertz: 3000, to: 700, at: 0.1, length: 0.45 },
        ],
      },
      voice: 'hurt',
    },
    point: { sound: { notes: phrase('square', 0.05, '. . . E5 G5 C6 -'), level: 0.6 } },
    land: { sound: { notes: phrase('triangle', 0.04, 'G3 C4'), level: 0.7 } },
  },
  tally: ({ wrestlers }, player) => ({ icon: ICON, amount: wrestlers[player]?.amount ?? 0 }),

  draw({ wrestlers }, frame) {
    drawCoin(frame);
    if (isLinedUp(frame)) {
      drawLineup(frame, wrestlers, FLAT_COIN, (player, pose, age) => {
        const gulp = easeOut(age / 0.3);
        const turn = gulp * (Math.PI + 0.2 * sway(frame, 3, player / 3));
        drawPlayer(frame, player, { ...pose, y: pose.y - 125 * gulp, turn });
        frame.painter.pose(CARP, pose.x, pose.y - 15 + 300 * (1 - gulp), 0, 1, 1, 4 * gulp);
      });
      return;
    }
    const all = [...wrestlers.map((one) => asDrawn(one, frame)).entries()];
    const standing = all.filter(([, { fellAt }]) => fellAt === null);
    for (const [player, wrestler] of standing) drawDisc(frame, player, wrestler);
    for (const [player, wrestler] of standing.toSorted(([, one], [, other]) => one.y - other.y)) {
      const { x, y, radius } = wrestler;
      drawWrestler(wrestler, player, frame);
      drawCrown(frame, wrestlers, player, { x: x - 5, y: y - 1.2 * radius - 30 });
    }
    for (const [player, wrestler] of standing) drawDiscBadge(frame, player, wrestler);
    for (const [player, wrestler] of all) {
      if (wrestler.fellAt !== null) drawSwimmer(wrestler, wrestler.fellAt, player, frame);
      else if (wrestler.spin > 0 && !frame.winners) drawArrow(frame, player, wrestler);
    }
  },
};
