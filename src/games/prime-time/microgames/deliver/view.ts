import { phrase } from '../../../../audio/notation';
import type { Point } from '../../../../core/geometry';
import { itemAt } from '../../../../core/lists';
import { clamp } from '../../../../core/math';
import type { Sound } from '../../../../core/sound';
import type { Painter } from '../../../../core/view';
import { posed, still } from '../../../../graphics/sprites';
import blast from '../../../shared/cast/blast.svg';
import cheese from '../../../shared/cast/cheese.svg';
import explosive from '../../../shared/cast/explosive.svg';
import us from '../../../shared/cast/us.svg';
import { faded, tinted } from '../../../shared/view/tints';
import thought from '../../art/thought.svg';
import { catOf, mouseOf, pigOf } from '../../view/cast';
import { drawDaze, STAR } from '../../view/hints';
import { ease, hop, sway, type MicrogameView, type RoundFrame } from '../../view/microgameView';
import fish from '../cross/art/fish.svg';
import cart from '../leap/art/cart.svg';
import arrow from './art/arrow.svg';
import bend from './art/bend.svg';
import straight from './art/straight.svg';
import { POINTS, RUN_SECONDS, type Wagon, type Yard } from './rules';

const CUSTOMERS = { mouse: mouseOf(200), cat: catOf(210), pig: pigOf(200) };
const CARGO = {
  cheese: still(cheese, 125),
  fish: still(fish, 150),
  coin: still(us, 105),
  dynamite: still(explosive, 125),
};
const LIVE = {
  straight: still(straight, 320),
  /** Frame 0 bends down, and frame 1 up. */
  bend: posed(bend, 320, 2, 1, (context, share) => context.scale(1, share === 0 ? 1 : -1)),
};
const DEAD = { straight: faded(LIVE.straight, 0.3), bend: faded(LIVE.bend, 0.3) };
const PROPS = {
  cart: still(cart, 160),
  arrow: still(arrow, 120),
  thought: still(thought, 165),
  blast: still(blast, 300),
  sootyCat: tinted(CUSTOMERS.cat.lost, '#2a1a30b0'),
};
const SPEED = 190;
const [BEND_LENGTH, RUN_LENGTH, CUSTOMER_X] = [260, 300, 885];

function points(note: string): Sound {
  return { notes: [...phrase('noise', 0.03, 'tap'), ...phrase('square', 0.05, note)], level: 0.8 };
}

function drawLine(y: number, track: typeof LIVE, painter: Painter): void {
  if (y === POINTS.y) painter.draw(track.straight, 0, POINTS.x + 160, y);
  else painter.draw(track.bend, Number(y < POINTS.y), POINTS.x + 160, (y + POINTS.y) / 2);
}

/** Where a wagon is `along` units past the points, on the line that ends at `y`. */
function onLine(y: number, along: number): Point {
  const share = clamp(along / BEND_LENGTH, 0, 1);
  return { x: POINTS.x + along, y: POINTS.y + (y - POINTS.y) * share * share * (3 - 2 * share) };
}

function drawWagon({ lines }: Yard, wagon: Wagon, frame: RoundFrame): void {
  const { painter, time, since } = frame;
  const cargo = CARGO[itemAt(lines, wagon.line).cargo];
  const past = time - since - wagon.at;
  const end = itemAt(lines, wagon.took ?? 0).y;
  if (wagon.hasArrived) {
    if (wagon.took === wagon.line) return;
    // It is tipped over the head of whoever did not order it.
    const tip = Math.min(1, since / 0.3);
    const [x, y] = [POINTS.x + RUN_LENGTH + 105 * tip, end - 50 - 55 * tip - 500 * tip * (1 - tip)];
    painter.pose(PROPS.cart, x, y, (Math.PI - 0.2) * tip, 1 + 0.15 * tip);
    painter.pose(
      cargo,
      x - 170 * ease(since, 0.7),
      y - 50 + 130 * ease(since, 0.7) - 60 * hop(frame),
      -4 * ease(since, 0.7),
    );
    if (cargo === CARGO.dynamite)
      painter.pose(PROPS.blast, x - 40, y, 0, ease(since - 0.4, 0.15), undefined, 5 - 4 * since);
    return;
  }
  const along = past * (past < 0 ? SPEED : RUN_LENGTH / RUN_SECONDS);
  const { x, y } = onLine(end, along);
  if (x < -90) return;
  const tilt =
    0.5 * Math.atan((onLine(end, along + 10).y - y) / 10) * Number(past > 0) +
    0.03 * sway(frame, 4, wagon.at);
  painter.pose(cargo, x + 70 * tilt, y - 118, tilt);
  painter.pose(PROPS.cart, x, y - 42, tilt);
}

function drawCustomer({ lines, wagons }: Yard, index: number, frame: RoundFrame): void {
  const { painter, time, outcome, since } = frame;
  const { customer, cargo, y: ground } = itemAt(lines, index);
  const last = wagons.findLast(({ took, hasArrived }) => hasArrived && took === index);
  const age = last ? time - last.at - RUN_SECONDS : Infinity;
  const isWronged = last !== undefined && last.line !== index;
  const isBlasted = cargo === 'dynamite' && last !== undefined && !isWronged;
  const isGlad = outcome === 'won' || age < 0.5;
  const mood = isWronged ? 'lost' : isGlad ? 'won' : 'calm';
  const y = ground - 40 - (isWronged ? 0 : 30 * (1 - ease(age, 0.4)));
  const sprite = isBlasted ? PROPS.sootyCat : CUSTOMERS[customer][mood];
  // Won, each is buried in its order, and the cat goes up with its own.
  const launch = outcome === 'won' && isBlasted ? ease(since - 0.2, 0.8) : 0;
  painter.pose(
    sprite,
    CUSTOMER_X - 420 * launch,
    y + (260 - y) * launch,
    9 * launch,
    customer === 'cat' ? -1 : 1,
  );
  if (isWronged) drawDaze(CUSTOMER_X, y - 100, 0.8, frame);
  if (isBlasted && age < 0.4) painter.pose(PROPS.blast, CUSTOMER_X, y, 0, 0.7, 0.7, 3 - 8 * age);
  if (outcome === 'won' && isBlasted)
    painter.pose(PROPS.blast, CUSTOMER_X, y, since, 1.3 * ease(since - 0.15, 0.2));
  else if (outcome === 'won')
    for (let item = 0; item < 7; item++) {
      const fall = clamp((since - 0.06 * item) / 0.3, 0, 1);
      const [row, x] = item < 4 ? [0, 750 + 65 * item] : [1, 440 + 85 * item];
      if (fall > 0)
        painter.pose(CARGO[cargo], x, ground + 55 - 55 * row - 300 * (1 - fall * fall), item, 0.85);
    }
  if (outcome) return;
  painter.pose(PROPS.thought, CUSTOMER_X - 135, ground - 120, 0, -1);
  painter.pose(CARGO[cargo], CUSTOMER_X - 137, ground - 138, 0, 0.72);
}

export const view: MicrogameView<Yard> = {
  sprites: [
    ...[...Object.values(CUSTOMERS), CARGO, LIVE, DEAD, PROPS].flatMap((set) => Object.values(set)),
    STAR,
  ],
  sounds: {
    points0: points('G5'),
    points1: points('Eb5'),
    points2: points('C5'),
    clack: { notes: phrase('noise', 0.07, 'tap tap'), level: 0.6 },
    thanks: { notes: phrase('triangle', 0.05, 'G6 C7 -') },
    won: {
      notes: [0, 0.22].flatMap((at) =>
        [523, 622, 784].map((hertz) => ({ wave: 'triangle', hertz, at, length: 0.2 + at })),
      ),
    },
    lost: {
      notes: [...phrase('noise', 0.1, 'tap . . boom'), ...phrase('square', 0.1, '. . . F#3 -')],
    },
  },

  draw(yard, frame) {
    const { painter, time, outcome } = frame;
    const { lines, wagons, set, switchedAt } = yard;
    const { y } = itemAt(lines, set);
    for (const line of lines) if (line.y !== y) drawLine(line.y, DEAD, painter);
    drawLine(y, LIVE, painter);
    for (const x of [0, 320]) painter.draw(LIVE.straight, 0, x, POINTS.y);
    const sign = onLine(y, BEND_LENGTH / 2);
    if (!outcome)
      painter.pose(
        PROPS.arrow,
        sign.x,
        sign.y,
        (y - POINTS.y) / 245,
        1.4 - 0.4 * ease(time - switchedAt, 0.2),
      );
    for (const index of lines.keys()) drawCustomer(yard, index, frame);
    for (const wagon of wagons) drawWagon(yard, wagon, frame);
  },
};
