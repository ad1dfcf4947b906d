import { phrase } from '../../../../audio/notation';
import { distance, pointBetween, type Point } from '../../../../core/geometry';
import { itemAt } from '../../../../core/lists';
import { clamp } from '../../../../core/math';
import { placeAfter } from '../../../../core/scene';
import { still } from '../../../../graphics/sprites';
import { DOT, drawTrail, STAR } from '../../view/hints';
import { ease, hop, sway, type MicrogameView, type RoundFrame } from '../../view/microgameView';
import { drawRunner, runnerSprites } from '../../view/runner';
import { tossed } from '../../view/toss';
import arrow from '../escape/art/arrow.svg';
import cat from './art/cat.svg';
import chalk from './art/chalk.svg';
import dust from './art/dust.svg';
import fish from './art/fish.svg';
import house from './art/house.svg';
import scribble from './art/scribble.svg';
import { CENTRE, LEEWAY, strayOf, type Drawing, type Figure } from './rules';

const MOUSE = runnerSprites(130);
const FIGURES = { house: still(house, 480), fish: still(fish, 580), cat: still(cat, 600) };
const PROPS = {
  dust: still(dust, 28),
  chalk: still(chalk, 80),
  arrow: still(arrow, 70),
  scribble: still(scribble, 210),
};
const LAIRS: Readonly<Record<Figure, readonly Point[]>> = {
  house: [{ x: 860, y: 790 }],
  fish: [
    { x: 880, y: 300 },
    { x: 880, y: 770 },
  ],
  cat: [
    { x: 115, y: 780 },
    { x: 885, y: 780 },
    { x: 115, y: 330 },
  ],
};
/** From the chalk's tip to the mouse that carries it. */
const GRIP = { x: 72, y: -78 };

function drawLine(drawing: Drawing, frame: RoundFrame): void {
  const { outline, corner, dabs } = drawing;
  const { painter, outcome } = frame;
  const sides = outcome ? 0 : outline.length;
  for (let next = corner; next < sides; next++)
    drawTrail(itemAt(outline, next - 1), itemAt(outline, next), 0, 0, frame);
  for (const { x, y } of dabs) painter.draw(PROPS.dust, 0, x, y);
  if (outcome) return;
  const [from, to] = [itemAt(outline, corner - 1), itemAt(outline, corner)];
  painter.draw(STAR, 0, to.x, to.y);
  const { x, y } = pointBetween(to, from, (80 + 8 * sway(frame, 2)) / distance(from, to));
  painter.pose(PROPS.arrow, x, y, Math.atan2(to.y - from.y, to.x - from.x) - Math.PI / 2);
}

/** The house stamps on its scribble, the fish slurps up two, and the cat juggles three. */
function drawAlive({ figure }: Drawing, frame: RoundFrame): void {
  const { painter, since } = frame;
  const act = clamp((since - 0.2) / 0.4, 0, 1);
  const { x, y } = {
    house: tossed({ x: CENTRE.x, y: CENTRE.y + 30 }, { x: 730, y: 560 }, 170, act),
    fish: { x: CENTRE.x + 70 * act, y: CENTRE.y + 20 * act * sway(frame, 2) },
    cat: { x: CENTRE.x, y: CENTRE.y + 60 * act },
  }[figure];
  if (since < 0.2) painter.pose(FIGURES[figure], x, y, 0, 1, 1, since / 0.2);
  else painter.draw(FIGURES[figure], 0, x, y);
  const lairs = LAIRS[figure];
  for (const [index, lair] of lairs.entries()) {
    if (figure === 'house') {
      const flat = ease(since - 0.55, 0.1);
      painter.pose(
        PROPS.scribble,
        lair.x - 120 * act,
        lair.y + 85 * flat,
        0,
        1 + 0.7 * flat,
        1 - 0.7 * flat,
      );
    } else if (figure === 'fish') {
      const place = pointBetween(lair, { x: x + 225 + 85 * index, y: y + 75 }, act);
      painter.pose(PROPS.scribble, place.x, place.y, (3 + index) * act, 1 - 0.4 * act);
    } else {
      const angle = 2 * Math.PI * (index / lairs.length + (painter.reducesMotion ? 0.1 : since));
      const ball = { x: 500 + 190 * Math.cos(angle), y: 220 + 90 * Math.sin(angle) };
      const place = pointBetween(lair, ball, act);
      painter.pose(PROPS.scribble, place.x, place.y, angle * act, 1 - 0.25 * act);
    }
  }
}

/** They swell and creep closer as the chalk strays, and pounce when it slips. */
function drawScribbles(drawing: Drawing, mouse: Point, frame: RoundFrame): void {
  const { painter, outcome, since } = frame;
  const hope = Math.min(1, strayOf(drawing) / LEEWAY) ** 2;
  const lairs = LAIRS[drawing.figure];
  for (const [index, lair] of lairs.entries()) {
    const heap = { x: mouse.x + 150 * (index - (lairs.length - 1) / 2), y: mouse.y + 75 };
    const { x, y } = tossed(
      pointBetween(lair, mouse, 0.15 * hope),
      heap,
      120,
      outcome ? since / 0.3 : 0,
    );
    const fury = outcome ? 1 : hope;
    painter.pose(
      PROPS.scribble,
      x,
      y,
      (0.06 + 0.2 * fury) * sway(frame, 3, index / 3),
      0.85 + 0.45 * fury,
    );
  }
}

export const view: MicrogameView<Drawing> = {
  sprites: [...[MOUSE, FIGURES, PROPS].flatMap((set) => Object.values(set)), DOT, STAR],
  sounds: {
    corner: { notes: phrase('triangle', 0.04, 'tss A5 E6') },
    won: { notes: phrase('sine', 0.06, 'C6 E6 G6 B6 D7 . . . . boom') },
    lost: {
      notes: [
        { wave: 'saw', hertz: 2300, to: 3000, length: 0.16, gain: 0.5 },
        ...phrase('saw', 0.06, '. . . . D2 F2 D2 F2 D2 F2'),
      ],
    },
  },

  draw(drawing, frame) {
    const { painter, fraction, outcome, since } = frame;
    const tip = placeAfter(drawing.chalk, fraction);
    const mouse = { x: tip.x + GRIP.x, y: tip.y + GRIP.y };
    if (outcome !== 'won' || since < 0.2) drawLine(drawing, frame);
    if (outcome === 'won') {
      drawAlive(drawing, frame);
      const { x, y } = tossed(mouse, { x: 130, y: 830 }, 150, since / 0.4);
      painter.draw(MOUSE.won, 0, x, y - 30 * hop(frame));
    } else if (outcome) {
      // It is tossed about on top of them.
      const caught = ease(since - 0.25, 0.2);
      drawScribbles(drawing, mouse, frame);
      painter.pose(MOUSE.lost, mouse.x, mouse.y - caught * (40 + 50 * hop(frame)), 3 * caught, 1.2);
    } else {
      drawScribbles(drawing, mouse, frame);
      drawRunner(MOUSE, { ...drawing.chalk, x: drawing.chalk.x + GRIP.x }, -GRIP.y, frame);
      painter.draw(PROPS.chalk, 0, tip.x + 34, tip.y - 41);
    }
  },
};
