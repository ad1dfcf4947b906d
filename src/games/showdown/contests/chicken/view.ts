import { phrase } from '../../../../audio/notation';
import { pointBetween, type Point } from '../../../../core/geometry';
import { itemAt } from '../../../../core/lists';
import { clamp } from '../../../../core/math';
import type { Lettering } from '../../../../core/view';
import { easeOut } from '../../../../graphics/easing';
import { still } from '../../../../graphics/sprites';
import blast from '../../../shared/cast/blast.svg';
import feather from '../../../shared/cast/feather.svg';
import smoke from '../../../shared/cast/smoke.svg';
import us from '../../../shared/cast/us.svg';
import sack from '../../art/money-bag.svg';
import { cornerOf } from '../../rules/places';
import { sway, type ContestView, type Frame, type Show } from '../../view/contestView';
import { CROWN, drawCrown, drawLineup, FLAT_COIN, isLinedUp } from '../../view/lineup';
import { CREAM, drawLine, drawShadow } from '../../view/pen';
import { drawPlayer } from '../../view/players';
import bale from './art/bale.svg';
import farmyard from './art/farmyard.svg';
import henAlarmed from './art/hen-alarmed.svg';
import henPlucked from './art/hen-plucked.svg';
import hen from './art/hen.svg';
import nest from './art/nest.svg';
import pot from './art/pot.svg';
import { HEN, laidAfter, POT, REST_SECONDS, rules, SEEN_SECONDS, type Chicken } from './rules';

const PROPS = {
  coin: still(us, 64),
  hen: still(hen, 270),
  alarmed: still(henAlarmed, 300),
  plucked: still(henPlucked, 250),
  nest: still(nest, 330),
  pot: still(pot, 230),
  bale: still(bale, 200),
  sack: still(sack, 130),
  blast: still(blast, 400),
  smoke: still(smoke, 90),
  feather: still(feather, 70),
};
const FIGURE: Lettering = { size: 92, colour: '#ffc933' };
const WORTH: Lettering = { size: 64, colour: CREAM };
const SIZE = 155;
const NEST_Y = HEN.y + 85;
const [DASH_SECONDS, RUN_SECONDS] = [0.1, 0.35];
const MOST_HEAPED = 18;

/** Once round the yard, and in behind the hen. */
const FUSE: readonly Point[] = Array.from({ length: 81 }, (_, index) => {
  const angle = 0.3 + (Math.min(index, 76) / 76) * (2 * Math.PI - 0.3);
  const radius = 385 - 24 * Math.max(0, index - 73);
  return { x: 500 + radius * Math.sin(angle), y: 505 - radius * Math.cos(angle) };
});

function drawFuse({ litAt, stage, bangAt }: Chicken, frame: Frame): void {
  const { painter, time } = frame;
  const last = FUSE.length - 1;
  if (bangAt !== undefined) {
    const laid = easeOut((time - bangAt - 0.7) / (REST_SECONDS - 0.7));
    if (laid > 0) drawLine(painter, FUSE.slice(-1 - Math.round(last * laid)), CREAM, 11);
    return;
  }
  const burnt = clamp((time - litAt) / SEEN_SECONDS, 0, 1) * last;
  if (burnt === last) return;
  const index = Math.floor(burnt);
  const spark = pointBetween(itemAt(FUSE, index), itemAt(FUSE, index + 1), burnt - index);
  drawLine(painter, [spark, ...FUSE.slice(index + 1)], CREAM, 11);
  if (stage !== 'resting')
    painter.pose(PROPS.blast, spark.x, spark.y, sway(frame, 1.5), 0.27 + 0.03 * sway(frame, 5));
}

function drawHen({ stage, litAt, bangAt }: Chicken, frame: Frame): void {
  const { painter, time } = frame;
  drawShadow(painter, { x: HEN.x, y: NEST_Y + 75 }, 330);
  if (bangAt !== undefined) {
    // She goes up bare, and the next hen drops in.
    const age = time - bangAt;
    const fall = clamp((REST_SECONDS - age) / 0.35, 0, 1);
    if (fall < 1) painter.pose(PROPS.hen, HEN.x, HEN.y - 15 - 520 * fall, 0);
    painter.draw(PROPS.nest, 0, HEN.x, NEST_Y);
    const fade = clamp((0.6 - age) / 0.25, 0, 1);
    const size = 0.6 + 1.1 * easeOut(age / 0.25);
    if (fade > 0) painter.pose(PROPS.blast, 500, 450, 0, size, size, fade);
    if (age < 0.8) painter.pose(PROPS.plucked, HEN.x, HEN.y - 800 * age ** 2 - 100 * age, 2 * age);
    if (age >= 1.2) return;
    for (let index = 0; index < 9; index++) {
      const out = (170 + 60 * (index % 3)) * easeOut(age / 0.5);
      const [x, y] = [500 + out * Math.sin(index * 0.7), 380 + out * Math.cos(index * 0.7)];
      painter.pose(PROPS.feather, x, y + 90 * age, index + 2 * age, 1, 1, 5 * (1.2 - age));
    }
    return;
  }
  const smoulder = Math.max(0, time - litAt - SEEN_SECONDS);
  const shake = stage === 'squawking' ? 9 : 5 * smoulder;
  const x = HEN.x + shake * sway(frame, 9);
  const push = painter.reducesMotion ? 0 : laidAfter(Math.max(0, time - litAt)) % 1;
  const swell = 1 + 0.1 * smoulder;
  if (stage === 'squawking') painter.pose(PROPS.alarmed, x, HEN.y - 70, 0, 1.15);
  else
    painter.pose(
      PROPS.hen,
      x,
      HEN.y - 15 - 15 * smoulder,
      0,
      swell + 0.05 * push,
      swell - 0.05 * push,
    );
  painter.draw(PROPS.nest, 0, x, NEST_Y);
  if (smoulder === 0) return;
  for (let puff = 0; puff < 6; puff++) {
    const rise = (puff / 6 + (painter.reducesMotion ? 0 : smoulder * 1.3)) % 1;
    const across = (puff % 2 ? 1 : -1) * (125 + 30 * rise);
    painter.pose(
      PROPS.smoke,
      HEN.x + across,
      NEST_Y - 260 * rise,
      puff,
      0.6 + rise,
      0.6 + rise,
      2 - 2 * rise,
    );
  }
}

function drawPot({ inPot, fuses, fuse, litAt, stage }: Chicken, { painter, time }: Frame): void {
  const { worth } = itemAt(fuses, fuse);
  drawShadow(painter, { x: POT.x, y: POT.y + 88 }, 230);
  const fall = laidAfter(Math.max(0, time - litAt)) % 1;
  if (stage !== 'resting') painter.draw(PROPS.coin, 0, POT.x, NEST_Y + 50 + 120 * fall ** 2);
  for (let coin = Math.min(2 * inPot, MOST_HEAPED) - 1; coin >= 0; coin--) {
    const row = Math.floor(coin / 4);
    const across = itemAt([-0.5, 0.5, -1.5, 1.5], coin % 4) * (44 - 7 * row);
    painter.draw(PROPS.coin, 0, POT.x + across, POT.y - 58 - 24 * row);
  }
  painter.draw(PROPS.pot, 0, POT.x, POT.y + 20);
  painter.write(inPot * worth, FIGURE, POT.x, POT.y + 32);
  if (worth > 1) painter.write(`×${worth}`, WORTH, POT.x, POT.y + 135);
}

function hideOf(player: number, { entrants }: Frame): Point {
  const { seat } = itemAt(entrants, player);
  return cornerOf(seat, 400, seat < 2 ? 360 : 355);
}

function drawRaider(
  { raiders, bangAt, litAt, fuse, stage }: Chicken,
  player: number,
  frame: Frame,
): void {
  const { painter, time } = frame;
  const { at: post, leftAt, isBlown, extra, haul } = itemAt(raiders, player);
  const hide = hideOf(player, frame);
  const gone = leftAt === undefined ? -1 : time - leftAt;
  const away = easeOut((gone - (isBlown ? 0 : DASH_SECONDS)) / RUN_SECONDS);
  const back = bangAt === undefined ? 1 : easeOut((time - bangAt - REST_SECONDS + 0.3) / 0.3);
  const from =
    gone < 0 || isBlown ? post : pointBetween(post, POT, Math.min(1, gone / DASH_SECONDS));
  const at = pointBetween(pointBetween(from, hide, away), post, bangAt === undefined ? 0 : back);
  const facing = post.x < 500 ? 1 : -1;
  const isTense = gone < 0 && (stage === 'hidden' || stage === 'squawking');
  const x = at.x + (isTense ? 5 * sway(frame, 8, player / 4) : 0);
  const isLaden = haul > 0;
  drawShadow(painter, { x, y: at.y + 68 }, 130);
  if (isLaden || extra > 0)
    painter.pose(
      PROPS.sack,
      x - facing * (isLaden ? -85 : 70),
      at.y + 5,
      0.2 * facing,
      0.65 + 1.3 * extra + Math.min(0.4, haul / 50),
    );
  drawPlayer(frame, player, {
    x,
    y: at.y,
    size: SIZE,
    facing,
    mood: isBlown ? 'hurt' : isLaden ? 'glad' : isTense ? 'busy' : 'calm',
    turn: isBlown && !painter.reducesMotion ? -facing * 2 * Math.PI * away : 0,
    squash: 0.04 * sway(frame, 1.5 + fuse / 2, litAt + player / 3),
  });
  drawCrown(frame, raiders, player, { x: x - 62, y: at.y - 85 });
}

/** The hens that went up come down on the losers, and are not pleased. */
function drawEnd({ raiders }: Chicken, frame: Frame): void {
  const players = raiders.map((raider, player) => ({ ...raider, ...hideOf(player, frame) }));
  frame.painter.draw(PROPS.nest, 0, HEN.x, NEST_Y);
  drawLineup(frame, players, FLAT_COIN, (player, pose, age) => {
    const fall = clamp((age + 0.3 - 0.1 * player) / 0.45, 0, 1);
    drawPlayer(frame, player, { ...pose, squash: fall === 1 ? 0.2 : 0 });
    const y = pose.y - 130 - 900 * (1 - fall ** 2);
    frame.painter.pose(PROPS.plucked, pose.x, y, 0.08 * sway(frame, 2, player / 3), 0.85);
  });
}

const lay = (note: string): Show => ({
  sound: { notes: phrase('triangle', 0.04, note), level: 0.6 },
});

export const chicken: ContestView<Chicken> = {
  rules,
  backdrop: farmyard,
  sprites: [CROWN, FLAT_COIN, ...Object.values(PROPS)],
  demoFrom: 1.2,
  effects: {
    burning: {
      sound: { notes: [{ wave: 'noise', hertz: 3000, to: 9000, length: 0.35 }], level: 0.6 },
    },
    back: { sound: { notes: phrase('triangle', 0.08, 'C4'), level: 0.4 } },
    lay0: lay('C5'),
    lay1: lay('E5'),
    lay2: lay('G5'),
    lay3: lay('C6'),
    lay4: lay('E6'),
    hidden: { sound: { notes: phrase('saw', 0.09, 'E2 F2 E2 F2 E2 F2'), level: 0.8 } },
    squawking: {
      sound: {
        notes: [
          { wave: 'saw', hertz: 700, length: 0.05 },
          { wave: 'saw', hertz: 900, to: 1700, at: 0.06, length: 0.2 },
        ],
      },
    },
    grab: {
      sound: { notes: phrase('square', 0.04, 'C5 E5 G5 C6 -') },
      voice: 'glad',
      burst: 'sparks',
    },
    empty: { sound: { notes: phrase('triangle', 0.08, 'E4 C4 -') }, burst: 'smoke' },
    bang: {
      sound: {
        notes: [
          { wave: 'noise', hertz: 2200, to: 150, length: 0.6 },
          { wave: 'sine', hertz: 140, to: 40, length: 0.45 },
        ],
      },
    },
    blown: { voice: 'hurt', burst: 'blast' },
  },
  tally: ({ raiders }, player) => ({ icon: PROPS.coin, amount: itemAt(raiders, player).amount }),

  draw(state, frame) {
    if (isLinedUp(frame)) {
      drawEnd(state, frame);
      return;
    }
    for (const player of state.raiders.keys()) {
      const { x, y } = hideOf(player, frame);
      frame.painter.pose(PROPS.bale, x, y + 85, 0, 0.85);
    }
    drawFuse(state, frame);
    drawHen(state, frame);
    drawPot(state, frame);
    for (const player of state.raiders.keys()) drawRaider(state, player, frame);
  },
};
