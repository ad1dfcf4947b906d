import { itemAt } from '../../../../core/lists';
import { still } from '../../../../graphics/sprites';
import { phrase } from '../../../../audio/notation';
import catSit from '../../../shared/cast/cat-sit.svg';
import pigCalm from '../../../shared/cast/pig-calm.svg';
import pigHappy from '../../../shared/cast/pig-happy.svg';
import pigHurt from '../../../shared/cast/pig-hurt.svg';
import rubber1 from '../../../shared/cast/rubber-1.svg';
import arrow from '../escape/art/arrow.svg';
import ball from './art/ball.svg';
import pie from './art/pie.svg';
import plank from './art/plank.svg';
import stand from './art/stand.svg';
import cake from './art/cake.svg';
import jelly from './art/jelly.svg';
import { byTier } from '../../rules/parts';
import { ease, sway, type MicrogameView, type RoundFrame } from '../../view/microgameView';
import { PIVOT, REACH, type SeeSaw } from './rules';

const PIG = { calm: still(pigCalm, 230), won: still(pigHappy, 230), lost: still(pigHurt, 230) };
const PROPS = {
  plank: still(plank, 860),
  stand: still(stand, 260),
  ball: still(ball, 120),
  pie: still(pie, 250),
  jelly: still(jelly, 250),
  cake: still(cake, 230),
  duck: still(rubber1, 160),
  cat: still(catSit, 210),
  arrow: still(arrow, 80),
};
const STEEPEST = 0.3;
const SEAT = 375;
const PIE_Y = 865;
const DROP_SECONDS = 0.7;

function drawRiders({ riders, seated }: SeeSaw, angle: number, frame: RoundFrame): void {
  const { painter, tier, time, outcome, since } = frame;
  for (let index = Math.max(0, seated - 1); index < riders.length; index++) {
    const { landsAt, weight, isCat } = itemAt(riders, index);
    const side = Math.sign(weight);
    const falling = index > seated ? (landsAt - time) / DROP_SECONDS : 0;
    if (index > seated && (outcome || falling > 1)) return;
    const thrown = index < seated ? time - itemAt(riders, seated).landsAt : 0;
    const dunk = outcome === 'won' && index === seated ? ease(since - 0.1, 0.4) : 0;
    const bounce = tier === 2 && dunk > 0.99 ? 300 * Math.abs(Math.sin(5 * (since - 0.42))) : 0;
    const seatY = PIVOT.y + side * SEAT * Math.sin(angle) - (isCat ? 105 : 85);
    const y =
      seatY -
      800 * falling * (2 - falling) -
      bounce -
      1700 * thrown +
      (PIE_Y - 70 - seatY) * dunk -
      600 * dunk * (1 - dunk);
    const x = PIVOT.x + side * SEAT * Math.cos(angle);
    painter.pose(
      isCat ? PROPS.cat : PROPS.duck,
      x,
      y,
      angle + side * (9 * thrown + Math.PI * dunk),
      -side,
    );
  }
}

export const view: MicrogameView<SeeSaw> = {
  sprites: [PIG, PROPS].flatMap((set) => Object.values(set)),
  sounds: {
    thump: { notes: phrase('triangle', 0.05, 'boom C4 G4 C5') },
    won: { notes: [{ wave: 'noise', hertz: 1200, to: 300, at: 0.35, length: 0.15 }] },
    lost: { notes: [{ wave: 'noise', hertz: 900, to: 150, at: 0.25, length: 0.3 }] },
  },

  draw(state, frame) {
    const { pig, tilt } = state;
    const { painter, tier, fraction, outcome, since } = frame;
    const angle = STEEPEST * tilt * (1 - ease(since, 0.5));
    const out = pig.x + pig.vx * fraction - PIVOT.x;
    const side = out < 0 ? -1 : 1;
    painter.draw(PROPS.stand, 0, PIVOT.x, PIVOT.y + 125);
    painter.pose(PROPS.plank, PIVOT.x, PIVOT.y, angle);
    if (!outcome) painter.draw(PROPS.arrow, 0, PIVOT.x, 255 + 8 * sway(frame, 2));
    drawRiders(state, angle, frame);

    const x = PIVOT.x + out * Math.cos(angle) + 76 * Math.sin(angle);
    const y = PIVOT.y + out * Math.sin(angle) - 76 * Math.cos(angle);
    const fall = outcome === 'lost' ? Math.min(1, since / 0.3) : 0;
    painter.pose(PROPS.ball, x + side * 500 * since * fall, y, out / 56);
    if (outcome === 'lost') {
      // A jelly throws it back, and a cake stops it short.
      const after = Math.max(0, since - 0.3);
      const sunk = byTier(tier, 0, -330 * Math.abs(Math.sin(4.5 * after)), -70 * fall);
      const spin = byTier(tier, 0, 7 * after, 0.4 * fall);
      const pigY = y - 145 + sunk + (PIE_Y + 60 - y) * fall - 300 * fall * (1 - fall);
      painter.pose(PIG.lost, x, pigY, side * (1.2 * fall + spin + 0.08 * sway(frame, 4)), -side);
    } else {
      const flip = outcome ? Math.min(1, since / 0.6) : 0;
      const teeter = (out / REACH) * (0.4 + 0.15 * sway(frame, 4));
      const face = outcome ? PIG.won : PIG[Math.abs(out) > 0.6 * REACH ? 'lost' : 'calm'];
      painter.pose(
        face,
        x + 70 * teeter,
        y - 145 - 800 * flip * (1 - flip),
        teeter + 2 * Math.PI * flip,
      );
    }
    const splat = 0.3 * ease(since - 0.3, 0.15) * fall;
    const dessert = byTier(tier, PROPS.pie, PROPS.jelly, PROPS.cake);
    const dessertY = PIE_Y - byTier(tier, 0, 12, 28);
    const wobble = dessert === PROPS.jelly ? (outcome ? 0.12 : 0.03) * sway(frame, 4) : 0;
    painter.pose(dessert, PIVOT.x + side * SEAT, dessertY, 0, 1 + splat + wobble, 1 - wobble);
    painter.pose(dessert, PIVOT.x - side * SEAT, dessertY, 0, 1 - wobble, 1 + wobble);
  },
};
