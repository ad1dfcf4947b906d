import { phrase } from '../../../../audio/notation';
import { pointBetween, type Point } from '../../../../core/geometry';
import { itemAt } from '../../../../core/lists';
import { clamp } from '../../../../core/math';
import type { Sound } from '../../../../core/sound';
import { easeOut, overshoot } from '../../../../graphics/easing';
import { still } from '../../../../graphics/sprites';
import blast from '../../../shared/cast/blast.svg';
import catSit from '../../../shared/cast/cat-sit.svg';
import smoke from '../../../shared/cast/smoke.svg';
import spark from '../../../shared/cast/spark.svg';
import us from '../../../shared/cast/us.svg';
import { DANGER, rimmed } from '../../../shared/view/tints';
import { CENTRE, pointFrom } from '../../rules/ring';
import { sway, type ContestView, type Frame, type Show } from '../../view/contestView';
import { CROWN, drawCrown, drawLineup, FLAT_COIN, isLinedUp } from '../../view/lineup';
import { CREAM, drawLine, drawPlate, drawShadow, INK, withPen } from '../../view/pen';
import { colourOf, drawBadge, drawPlayer } from '../../view/players';
import barrel from './art/barrel.svg';
import circus from './art/circus.svg';
import frantic from './art/frantic.svg';
import mitt from './art/mitt.svg';
import smug from './art/smug.svg';
import soot from './art/soot.svg';
import strained from './art/strained.svg';
import {
  BEATS,
  beatsAt,
  FLIGHT_SECONDS,
  FUMBLE_SECONDS,
  handsOf,
  rules,
  type HotBomb,
  type Juggler,
} from './rules';

const COIN = still(us, 80);
const CAT = still(catSit, 150);
const BARREL = still(barrel, 140);
const MITT = still(mitt, 80);
const SOOT = still(soot, 185);
const BLAST = still(blast, 420);
const SMOKE = still(smoke, 70);
const SPARK = still(spark, 90);
const BOMBS = [smug, strained, frantic].map((url) => rimmed(still(url, 170), CREAM, 0.02));
const NOTICE = { size: 62, colour: '#ffc933' };
const SIZE = 180;
const DIAL = 108;
const SOOT_SECONDS = 1.3;

function drawBlast({ x, y }: Point, age: number, size: number, frame: Frame): void {
  const { painter } = frame;
  if (age < 0 || age > SOOT_SECONDS) return;
  for (const puff of [0, 1, 2]) {
    const rise = (age + puff / 3) % 1;
    painter.pose(
      SMOKE,
      x + 25 * (puff - 1),
      y - 70 - 90 * rise,
      0,
      0.4 + rise / 2,
      undefined,
      1 - rise,
    );
  }
  if (age < 0.45)
    painter.pose(
      BLAST,
      x,
      y,
      0,
      size * (0.4 + 0.6 * easeOut(age / 0.15)),
      undefined,
      3 - age / 0.15,
    );
}

function drawLoot(victim: Juggler, { jugglers }: HotBomb, { painter, time }: Frame): void {
  const { loot, blownAt } = victim;
  if (!loot) return;
  for (let coin = 0; coin < loot.amount; coin++) {
    const share = (time - blownAt - 0.07 * coin) / 0.55;
    if (share < 0 || share > 1) continue;
    const { x, y } = pointBetween(victim, itemAt(jugglers, loot.to), share);
    painter.draw(COIN, 0, x, y - 500 * share * (1 - share));
  }
}

function drawJuggler(state: HotBomb, juggler: Juggler, player: number, frame: Frame): void {
  const { painter, time } = frame;
  const { x, y, mitts, fumbledAt, threwAt, blownAt } = juggler;
  const isDue = state.bomb.to === player && time >= state.bomb.thrownAt;
  const isFumbling = time - fumbledAt < FUMBLE_SECONDS;
  const facing = x > 501 ? -1 : 1;
  const heave = 1 - easeOut((time - threwAt) / 0.4);
  const tremble = isDue ? 0.015 * (2 + state.bomb.heat) * sway(frame, 7) : 0;
  const hands = handsOf(juggler);
  drawPlate(painter, { x: x - 88, y: y + 55, width: 176, height: 74 }, colourOf(frame, player));
  drawPlate(painter, { x: x - 38, y: y + 60, width: 76, height: 76 }, INK);
  if (time - blownAt < SOOT_SECONDS) painter.draw(SOOT, 0, x, y - 20);
  else
    drawPlayer(frame, player, {
      x,
      y: y - 20,
      size: SIZE,
      mood: isFumbling ? 'hurt' : isDue ? 'busy' : heave > 0 ? 'glad' : 'calm',
      facing,
      turn: isFumbling ? 1.2 * facing : 0.5 * heave * facing + tremble,
      squash: -0.2 * heave,
      hasBadge: false,
    });
  drawBadge(frame, player, { x, y: y + 97 }, 76);
  if (mitts > 0) {
    const turn = Math.atan2(hands.x - x, y - hands.y);
    for (const side of [-1, 1]) {
      const at = pointFrom(juggler, turn / (2 * Math.PI) - 0.25 + 0.11 * side, 105);
      painter.pose(MITT, at.x, at.y, turn, side * (0.55 + 1.3 * mitts));
    }
  }
  drawCrown(frame, state.jugglers, player, { x, y: y - 126 });
}

/** The fuse burns round the bomb, past three coins, to the bang. */
function drawFuse(at: Point, beats: number, { painter }: Frame): void {
  const placeAt = (beat: number): Point => pointFrom(at, beat / BEATS - 0.25, DIAL);
  withPen(painter, (pen) => {
    pen.arc(at.x, at.y, DIAL, (beats / BEATS - 0.25) * 2 * Math.PI, 1.5 * Math.PI);
    Object.assign(pen, { strokeStyle: INK, lineWidth: 26 }).stroke();
    Object.assign(pen, { strokeStyle: beats < BEATS - 1 ? CREAM : DANGER, lineWidth: 15 }).stroke();
  });
  for (let beat = 1; beat < BEATS; beat++) {
    const { x, y } = placeAt(beat);
    painter.pose(COIN, x, y, 0, 0.62 + 0.4 * overshoot(3 * (beats - beat)));
  }
  painter.pose(BLAST, at.x, at.y - DIAL, 0, 0.25);
  const flame = placeAt(beats);
  if (beats > 0) painter.pose(SPARK, flame.x, flame.y, beats * 4, 1.2);
}

function drawBomb(state: HotBomb, frame: Frame): void {
  const { painter, time } = frame;
  const { from, to, thrownAt, heat, isLast } = state.bomb;
  const sprite = itemAt(BOMBS, Math.min(BOMBS.length - 1, Math.floor(heat / 3)));
  const size = (isLast ? 0.95 : 0.72) + 0.02 * heat;
  const thrower = state.jugglers[from ?? -1];
  const start = thrower ? handsOf(thrower) : { x: CENTRE.x, y: CENTRE.y - 150 };
  const end = handsOf(itemAt(state.jugglers, to));
  const flight = (time - thrownAt) / FLIGHT_SECONDS;
  if (flight < 0) {
    painter.pose(sprite, start.x, start.y, 0, size * overshoot(2 * flight + 3));
    return;
  }
  const placeAt = (share: number): Point => {
    const { x, y } = pointBetween(start, end, share);
    return { x, y: y - 420 * share * (1 - share) };
  };
  const beats = clamp(beatsAt(state, time), 0, BEATS);
  withPen(painter, (pen) => {
    pen.arc(end.x, end.y, DIAL, 0, 2 * Math.PI);
    Object.assign(pen, { fillStyle: `${colourOf(frame, to)}cc` }).fill();
  });
  if (flight >= 1) {
    painter.pose(sprite, end.x, end.y, 0.02 * heat * sway(frame, 6), size * (1 + 0.05 * beats));
    drawFuse(end, beats, frame);
    return;
  }
  drawFuse(end, 0, frame);
  const { x, y } = placeAt(flight);
  const trail = [0.4, 0.3, 0.2, 0.1, 0].map((back) => placeAt(Math.max(0, flight - back)));
  drawShadow(painter, pointBetween(start, end, flight), 110);
  drawLine(painter, trail, heat < 6 ? '#ffc933' : '#ff6a2b', 10 + 4 * heat);
  const turn = painter.reducesMotion ? 0 : 2 * Math.PI * flight;
  painter.pose(sprite, x, y, turn, size * (1 + flight * (1 - flight)));
}

const tick = (note: string): Show => ({ sound: { notes: phrase('square', 0.035, note) } });
const hiss = (length: number): Sound => ({
  notes: [{ wave: 'noise', hertz: 8000, length }],
  level: 0.6,
});

export const bomb: ContestView<HotBomb> = {
  rules,
  backdrop: circus,
  sprites: [COIN, CAT, BARREL, MITT, SOOT, BLAST, SMOKE, SPARK, CROWN, FLAT_COIN, ...BOMBS],
  demoFrom: 3.5,
  hasPlayersAtEdge: true,
  effects: {
    lit: { sound: hiss(0.3) },
    lastLit: { sound: { notes: [...hiss(0.4).notes, ...phrase('saw', 0.1, 'C3 C3 G2 -')] } },
    // The catcher cries out, and a whistle falls until the bomb lands. No other sound has a voice.
    incoming: {
      sound: {
        notes: [{ wave: 'sine', hertz: 1300, to: 500, length: FLIGHT_SECONDS, attack: 0.3 }],
        level: 0.5,
      },
      voice: 'glad',
    },
    beat0: { sound: { notes: phrase('noise', 0.03, 'boom') } },
    beat1: tick('C5'),
    beat2: tick('E5'),
    beat3: tick('G5'),
    pass: { sound: { notes: phrase('noise', 0.03, 'tap'), level: 0.7 } },
    smash: { sound: { notes: phrase('noise', 0.04, 'tap tap tss') }, burst: 'sparks' },
    fumble: { sound: { notes: phrase('saw', 0.05, 'E3 C3'), level: 0.6 } },
    blast: {
      sound: {
        notes: [
          { wave: 'noise', hertz: 2400, to: 200, length: 0.7 },
          { wave: 'sine', hertz: 140, to: 35, length: 0.5 },
        ],
      },
      burst: 'smoke',
    },
    loot: { sound: { notes: phrase('triangle', 0.05, '. . . . . . C5 E5 G5 C6'), level: 0.7 } },
  },
  tally: ({ jugglers }, player) => ({ icon: COIN, amount: jugglers[player]?.amount ?? 0 }),

  draw(state, frame) {
    const { painter, time, winners, isReady } = frame;
    const { jugglers } = state;
    if (isLinedUp(frame)) {
      drawLineup(frame, jugglers, FLAT_COIN, (player, pose, age) => {
        const { x, y } = pose;
        const sinceBang = age - 0.25;
        if (sinceBang < 0) {
          drawPlayer(frame, player, pose);
          if (age > 0) painter.pose(itemAt(BOMBS, 2), x, y - 70 + 1800 * sinceBang, 0, 0.6);
        } else painter.draw(SOOT, 0, x, y - 10);
        drawBlast(pose, sinceBang, 0.6, frame);
      });
      return;
    }
    // The hotter the bomb, the further the cat sinks into its keg.
    const cower = Math.min(1, state.bomb.heat / 8);
    painter.pose(CAT, CENTRE.x - 14, CENTRE.y - 48 + 42 * cower, 0, 1 - 0.25 * cower);
    painter.draw(BARREL, 0, CENTRE.x, CENTRE.y + 30);
    if (state.bomb.isLast && state.bomb.from === null)
      painter.write(frame.words('bomb.last'), NOTICE, CENTRE.x, CENTRE.y + 125);
    for (const [player, juggler] of jugglers.entries()) drawJuggler(state, juggler, player, frame);
    if (!winners && !isReady && state.endsAt === null) drawBomb(state, frame);
    for (const juggler of jugglers) {
      drawBlast(juggler, time - juggler.blownAt, 1.15, frame);
      drawLoot(juggler, state, frame);
    }
  },
};
