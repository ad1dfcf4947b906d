import { phrase } from '../../../../audio/notation';
import { distance, pointBetween, type Point } from '../../../../core/geometry';
import { placeAfter } from '../../../../core/scene';
import { overshoot } from '../../../../graphics/easing';
import { still } from '../../../../graphics/sprites';
import coin from '../../../shared/cast/us.svg';
import { DOT } from '../../view/hints';
import { ease, hop, sway, type MicrogameView, type RoundFrame } from '../../view/microgameView';
import { drawRunner, runnerSprites } from '../../view/runner';
import { tossed } from '../../view/toss';
import arrow from '../escape/art/arrow.svg';
import burglar from '../guard/art/burglar.svg';
import bones from './art/bones.svg';
import bow from './art/bow.svg';
import coil from './art/coil.svg';
import loot from './art/loot.svg';
import mummy from './art/mummy.svg';
import reach from './art/reach.svg';
import ribbon from './art/ribbon.svg';
import skull from './art/skull.svg';
import { DOTS_A_TURN, ORBIT, senseOf, type Museum } from './rules';

const MOUSE = runnerSprites(160);
const PROPS = {
  burglar: still(burglar, 190),
  loot: still(loot, 220),
  mummy: still(mummy, 225),
  bones: still(bones, 280),
  skull: still(skull, 190),
  coin: still(coin, 70),
  coil: still(coil, 170),
  ribbon: still(ribbon, 200),
  reach: still(reach, 230),
  bow: still(bow, 170),
  arrow: still(arrow, 80),
};
const COILS = 4;

/** Dots for the way that is left. More than one turn is shown as a spiral. */
function drawWayRound(museum: Museum, { painter }: RoundFrame): void {
  const { mouse, prowler, turns, needed } = museum;
  const sense = senseOf(museum);
  const start = Math.atan2(mouse.y - prowler.y, mouse.x - prowler.x) - 2 * Math.PI * turns;
  const placeAt = (turn: number): Point & { angle: number } => {
    const angle = start + sense * 2 * Math.PI * turn;
    const radius = ORBIT - 20 - 44 * (turn - needed / 2);
    return {
      x: prowler.x + radius * Math.cos(angle),
      y: prowler.y + radius * Math.sin(angle),
      angle,
    };
  };
  painter.draw(PROPS.reach, 0, prowler.x, prowler.y);
  const done = sense * turns;
  for (let dot = Math.ceil(done * DOTS_A_TURN); dot <= needed * DOTS_A_TURN; dot++) {
    const { x, y } = placeAt(dot / DOTS_A_TURN);
    painter.draw(DOT, 0, x, y);
  }
  const { x, y, angle } = placeAt(done + 0.1);
  painter.pose(PROPS.arrow, x, y, angle + (sense < 0 ? Math.PI : 0));
}

/** Wrapped, the burglar drops its takings, the mummy spins like a top, and the dinosaur loses its head. */
function drawProwler({ kind, prowler, mouse }: Museum, frame: RoundFrame): Point {
  const { painter, outcome, since } = frame;
  const { x } = prowler;
  const y = prowler.y - (outcome === 'lost' ? 45 * hop(frame) : 0);
  const beaten = outcome === 'won' ? since : 0;
  const lurch = outcome === 'won' ? 0 : 0.08 * sway(frame, 1.5);
  if (kind === 'burglar') {
    painter.pose(PROPS.loot, x, y + 48, -lurch);
    painter.pose(PROPS.burglar, x, y - 45, lurch);
    const coins = outcome === 'won' ? 8 : 0;
    for (let index = 0; index < coins; index++) {
      const lying = { x: x + 75 * (index - 3.5), y: y + 170 + 40 * (index % 2) };
      const place = tossed(prowler, lying, 300, 2 * beaten - index / 16);
      painter.draw(PROPS.coin, 0, place.x, place.y);
    }
    return { x, y: y - 140 };
  }
  if (kind === 'mummy') {
    const spin = painter.reducesMotion ? 1 : Math.cos(8 * Math.PI * ease(beaten, 1));
    painter.pose(PROPS.mummy, x, y - 20, lurch, spin, 1);
    return { x, y: y - 170 };
  }
  const side = mouse.x < x ? -1 : 1;
  const head = tossed(
    { x: x + side * 55, y: y - 95 },
    { x: x - side * 250, y: y + 110 },
    330,
    beaten / 0.6,
  );
  painter.pose(PROPS.bones, x - side * 20, y + 30, lurch, side);
  painter.pose(PROPS.skull, head.x, head.y, -2 * lurch + Math.PI * ease(beaten, 0.6), side);
  return { x: x + side * 20, y: y - 85 };
}

function drawParcel(middle: Point, coils: number, size: number, { painter }: RoundFrame): void {
  for (let index = 0; index < coils; index++) {
    const width = size * Math.min(1, coils - index);
    const y = middle.y + size * (75 - 28 * index);
    painter.pose(PROPS.coil, middle.x, y, index % 2 === 0 ? 0.1 : -0.1, width, size);
  }
}

export const view: MicrogameView<Museum> = {
  sprites: [...Object.values(MOUSE), ...Object.values(PROPS), DOT],
  sounds: {
    wind: { notes: [{ wave: 'triangle', hertz: 500, to: 1000, length: 0.09 }] },
    won: { notes: phrase('triangle', 0.05, 'C5 G5 C6 G6 . . tap') },
    lost: { notes: phrase('saw', 0.05, 'G5 E5 C5 G4 E4 C4 . boom') },
  },

  draw(museum, frame) {
    const { mouse, prowler, turns, needed } = museum;
    const { painter, fraction, outcome, since } = frame;
    const bowSize = 1.1 * overshoot((since - 0.25) / 0.25);
    // At the end the mouse stands aside, or is flung there, spinning into its own ribbon.
    const aside = { x: prowler.x + (mouse.x < prowler.x ? -250 : 250), y: prowler.y + 140 };
    const end = outcome ? tossed(mouse, aside, 160, since / 0.35) : placeAfter(mouse, fraction);
    if (!outcome) drawWayRound(museum, frame);
    const waist = { x: prowler.x, y: prowler.y + 50 };
    const { x, y } = pointBetween(waist, end, 0.5);
    const slope = Math.atan2(end.y - waist.y, end.x - waist.x);
    if (outcome !== 'won') painter.pose(PROPS.ribbon, x, y, slope, distance(waist, end) / 200, 1);

    const crown = drawProwler(museum, frame);
    const unwound = outcome === 'lost' ? ease(since, 0.35) : 0;
    drawParcel(
      prowler,
      Math.min(COILS, (COILS * Math.abs(turns)) / needed) * (1 - unwound),
      1,
      frame,
    );
    if (outcome === 'won') {
      painter.pose(PROPS.bow, crown.x, crown.y, 0.1 * sway(frame, 2), bowSize);
      painter.draw(MOUSE.won, 0, end.x, end.y - 25 - 40 * hop(frame));
    } else if (outcome) {
      painter.pose(MOUSE.lost, end.x, end.y - 25, 2 * Math.PI * unwound, 1.3);
      drawParcel({ x: end.x, y: end.y + 5 }, 3 * unwound, 0.85, frame);
      painter.pose(PROPS.bow, end.x, end.y - 125, 0.1 * sway(frame, 2), 0.8 * bowSize);
    } else drawRunner(MOUSE, mouse, 25, frame);
  },
};
