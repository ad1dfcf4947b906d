import { phrase } from '../../../../audio/notation';
import { pointBetween, type Point } from '../../../../core/geometry';
import { itemAt } from '../../../../core/lists';
import { clamp } from '../../../../core/math';
import { message } from '../../../../core/message';
import type { Lettering } from '../../../../core/view';
import { easeOut } from '../../../../graphics/easing';
import { still } from '../../../../graphics/sprites';
import boot from '../../../shared/cast/boot.svg';
import catSit from '../../../shared/cast/cat-sit.svg';
import hat from '../../../shared/cast/cowboy-hat.svg';
import pistol from '../../../shared/cast/pistol.svg';
import plunger from '../../../shared/cast/plunger.svg';
import us from '../../../shared/cast/us.svg';
import sack from '../../art/money-bag.svg';
import { sway, type ContestView, type Frame } from '../../view/contestView';
import { CROWN, drawCrown, drawLineup, FLAT_COIN, isLinedUp } from '../../view/lineup';
import { drawLine, drawShadow, INK, withPen } from '../../view/pen';
import { colourOf, drawBadge, drawPlayer, seatLettering } from '../../view/players';
import barrel from './art/barrel.svg';
import burst from './art/burst.svg';
import desert from './art/desert.svg';
import flame from './art/flame.svg';
import tumbleweed from './art/tumbleweed.svg';
import {
  FEINT_SECONDS,
  FLIGHT_SECONDS,
  popperAt,
  rules,
  sackTimeOf,
  TARGET,
  type Gunner,
  type Standoff,
} from './rules';

const PROPS = {
  coin: still(us, 80),
  barrel: still(barrel, 230),
  burst: still(burst, 400),
  hat: still(hat, 150),
  pistol: still(pistol, 115),
  dart: still(plunger, 115),
  flame: still(flame, 90),
  tumbleweed: still(tumbleweed, 110),
};
const POPPERS = { sack: still(sack, 190), cat: still(catSit, 230), boot: still(boot, 170) };
const FIGURE: Lettering = { size: 96, colour: '#ffc933' };
const SIZE = 185;
const MOUTH_Y = 530;
const BOUNCE_SECONDS = 0.25;

function drawTumbleweed({ painter, time }: Frame): void {
  if (painter.reducesMotion || painter.isCalm) return;
  const x = ((time * 170) % 1500) - 100;
  painter.pose(PROPS.tumbleweed, x, 520 - 45 * Math.abs(Math.sin(x / 70)), x / 55);
}

function drawBarrel(state: Standoff, frame: Frame): void {
  const { painter, time, isReady } = frame;
  const popper = popperAt(state, time);
  const isWaiting = !popper && state.settledAt === undefined && !isReady;
  const turn = isWaiting ? 0.035 * sway(frame, 4) * sway(frame, 0.7) : 0;
  drawShadow(painter, { x: 500, y: MOUTH_Y + 218 }, 270);
  if (popper?.kind === 'sack') painter.pose(PROPS.burst, TARGET.x, TARGET.y, 0.1 * sway(frame, 1));
  withPen(painter, (pen) => {
    pen.ellipse(500, MOUTH_Y + 6, 86, 22, 0, 0, 2 * Math.PI);
    Object.assign(pen, { fillStyle: '#4a2420', strokeStyle: INK, lineWidth: 8 }).fill();
    pen.stroke();
  });
  // Someone is in there.
  if (isWaiting)
    withPen(painter, (pen) => {
      const look = 7 * sway(frame, 0.6);
      for (const [colour, radius, across] of [
        ['#d9ff6e', 17, 0],
        [INK, 7, look],
      ] as const) {
        pen.beginPath();
        for (const x of [476, 524]) pen.arc(x + across, MOUTH_Y + 4, radius, 0, 2 * Math.PI);
        Object.assign(pen, { fillStyle: colour }).fill();
      }
    });
  if (popper) {
    const age = time - popper.at;
    const sunk = popper.kind === 'sack' ? 0 : easeOut((age - FEINT_SECONDS + 0.12) / 0.2);
    const out = 0.6 + 0.4 * easeOut(age / 0.1) - sunk;
    const y = MOUTH_Y + 90 + (TARGET.y - MOUTH_Y - 90 + (popper.kind === 'cat' ? 45 : 0)) * out;
    if (popper.kind !== 'cat') {
      const coil = [0, 1, 2, 3, 4].map((loop) => ({
        x: loop % 2 ? 528 : 472,
        y: y + 50 + ((MOUTH_Y + 30 - y - 50) * loop) / 4,
      }));
      drawLine(painter, coil, '#dfe6f5', 7);
    }
    painter.pose(POPPERS[popper.kind], 500, y, 0.12 * sway(frame, 3), 0.6 + 0.4 * out);
  }
  painter.pose(PROPS.barrel, 500, MOUTH_Y + 110, turn);
  if (state.pot > 0) painter.write(state.pot, FIGURE, 500, MOUTH_Y + 128);
}

/** A dart that is too early or too late bounces back, onto its owner's nose. */
function drawDart(gunner: Gunner, player: number, muzzle: Point, frame: Frame): void {
  const { painter, time } = frame;
  const { shot, flight, at } = gunner;
  const aim = Math.atan2(TARGET.y - muzzle.y, TARGET.x - muzzle.x);
  const age = shot ? Math.max(0, time - shot.at) : 0;
  const ahead = (by: number, from: Point): Point => ({
    x: from.x + by * Math.cos(aim),
    y: from.y + by * Math.sin(aim),
  });
  if (age <= flight) {
    const dart = pointBetween(ahead(70, muzzle), ahead(-70, TARGET), age / flight);
    if (shot) drawLine(painter, [ahead(50, muzzle), dart], colourOf(frame, player), 7);
    const tail = ahead(shot ? -85 : -135, dart);
    const blaze = 2.1 - (1.2 * flight) / FLIGHT_SECONDS + 0.1 * sway(frame, 5);
    if (flight < FLIGHT_SECONDS) painter.pose(PROPS.flame, tail.x, tail.y, aim, blaze);
    painter.pose(PROPS.dart, dart.x, dart.y, aim, shot ? 1 : 0.7);
  } else if (shot?.hasWon) {
    const catchAt = pointBetween(TARGET, ahead(110, muzzle), easeOut((age - flight - 0.15) / 0.45));
    drawLine(painter, [ahead(50, muzzle), catchAt], colourOf(frame, player), 10);
    painter.pose(POPPERS.sack, catchAt.x, catchAt.y, 0.2 * sway(frame, 3), 0.85);
  } else {
    const back = Math.min(1, (age - flight) / BOUNCE_SECONDS);
    const facing = Math.sign(500 - at.x);
    const { x, y } = pointBetween(TARGET, { x: at.x + facing * 100, y: at.y - 25 }, back);
    painter.pose(PROPS.dart, x, y, (facing > 0 ? Math.PI : 0) + 0.15 * sway(frame, 4));
  }
}

function drawGunner(state: Standoff, player: number, frame: Frame): void {
  const { painter, time, words, entrants, isReady } = frame;
  const gunner = itemAt(state.gunners, player);
  const { at, shot, flight } = gunner;
  const facing = Math.sign(500 - at.x);
  const age = shot ? time - shot.at : -1;
  const kick = shot ? 1 - easeOut(age / 0.25) : 0;
  const struck = shot && !shot.hasWon ? easeOut((age - flight - BOUNCE_SECONDS) / 0.4) : 0;
  const x = at.x - facing * 22 * kick + (shot ? 0 : 2 * sway(frame, 6, player / 4));
  const mood = shot?.hasWon ? 'glad' : struck > 0 ? 'hurt' : shot ? 'busy' : 'calm';
  drawShadow(painter, { x: at.x, y: at.y + 85 }, 160);
  drawPlayer(frame, player, {
    x,
    y: at.y,
    size: SIZE,
    facing,
    mood,
    turn: -0.25 * facing * struck,
    hasBadge: false,
  });
  painter.pose(
    PROPS.hat,
    x + facing * (12 - 70 * struck),
    at.y - 82 - 30 * struck,
    -facing * struck,
    facing,
    1,
  );
  drawBadge(frame, player, { x: at.x, y: at.y - 160 }, isReady ? 100 : 70);
  if (gunner.gainedAt > 0) drawCrown(frame, state.gunners, player, { x: at.x - 72, y: at.y - 160 });
  const muzzle = { x: x + facing * 95, y: at.y + 35 };
  const aim = Math.atan2(TARGET.y - muzzle.y, TARGET.x - muzzle.x);
  drawDart(gunner, player, muzzle, frame);
  painter.pose(
    PROPS.pistol,
    muzzle.x,
    muzzle.y + 10,
    aim - facing * 0.5 * kick + facing * struck,
    1,
    facing,
  );
  if (!shot || shot.isEarly) return;
  const text = words(
    message('draw.time', { ms: Math.round(1000 * (shot.at - sackTimeOf(state))) }),
  );
  const lettering = seatLettering(itemAt(entrants, player).seat);
  painter.write(text, lettering, at.x + facing * 20, at.y + 140, shot.hasWon ? 1 : 0.75);
}

/** The winner has darts to spare, and the losers end up bristling with them. */
function drawEnd({ gunners }: Standoff, frame: Frame): void {
  const players = gunners.map((gunner) => ({ ...gunner, ...gunner.at }));
  drawLineup(frame, players, FLAT_COIN, (player, pose, age) => {
    drawPlayer(frame, player, pose);
    for (const [index, lean] of [0, -0.8, 0.8].entries()) {
      const away = 1 - clamp((age + 0.2 - 0.15 * index) / 0.2, 0, 1);
      if (away === 1) continue;
      const angle = lean + 0.06 * sway(frame, 4, index / 3);
      const out = 105 + 600 * away;
      const [x, y] = [pose.x + out * Math.sin(angle), pose.y - out * Math.cos(angle)];
      frame.painter.pose(PROPS.dart, x, y, angle + Math.PI / 2, 0.85);
    }
  });
}

export const draw: ContestView<Standoff> = {
  rules,
  backdrop: desert,
  sprites: [CROWN, FLAT_COIN, ...Object.values(PROPS), ...Object.values(POPPERS)],
  demoFrom: 1,
  effects: {
    reload: { sound: { notes: phrase('noise', 0.07, 'tss tap'), level: 0.5 } },
    sack: {
      sound: { notes: [...phrase('square', 0.1, 'E6 - -'), ...phrase('sine', 0.1, 'B6 - - -')] },
    },
    cat: { sound: { notes: [{ wave: 'saw', hertz: 520, to: 800, length: 0.25 }] } },
    boot: { sound: { notes: [{ wave: 'triangle', hertz: 110, to: 330, length: 0.25 }] } },
    click: { sound: { notes: phrase('noise', 0.03, 'tss'), level: 0.4 } },
    shot: { sound: { notes: [{ wave: 'sine', hertz: 700, to: 120, length: 0.12 }], level: 0.7 } },
    early: {
      sound: { notes: phrase('saw', 0.07, 'boom E3 C3 -'), level: 0.8 },
      voice: 'hurt',
      burst: 'smoke',
    },
    hit: {
      sound: { notes: phrase('square', 0.05, 'C5 E5 G5 C6 -') },
      voice: 'glad',
      burst: 'sparks',
    },
    missed: { sound: { notes: phrase('triangle', 0.1, 'G4 E4 C4'), level: 0.7 } },
  },
  tally: ({ gunners }, player) => ({ icon: PROPS.coin, amount: itemAt(gunners, player).amount }),

  draw(state, frame) {
    if (isLinedUp(frame)) {
      drawEnd(state, frame);
      return;
    }
    drawTumbleweed(frame);
    drawBarrel(state, frame);
    for (const player of state.gunners.keys()) drawGunner(state, player, frame);
    // The sacks that are still to come.
    const left = state.duels.length - state.duel - Number(state.settledAt !== undefined);
    for (let index = 0; index < left; index++)
      frame.painter.pose(POPPERS.sack, 500 + 58 * (index - (left - 1) / 2), 820, 0, 0.28);
  },
};
