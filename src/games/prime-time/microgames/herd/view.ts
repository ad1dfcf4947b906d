import { itemAt } from '../../../../core/lists';
import { still } from '../../../../graphics/sprites';
import { phrase } from '../../../../audio/notation';
import catCrouch from '../../../shared/cast/cat-crouch.svg';
import catWalk1 from '../../../shared/cast/cat-walk-1.svg';
import catWalk2 from '../../../shared/cast/cat-walk-2.svg';
import rubber1 from '../../../shared/cast/rubber-1.svg';
import arrow from '../escape/art/arrow.svg';
import mark from '../dodge/art/mark.svg';
import bonnet from './art/bonnet.svg';
import duckling from './art/duckling.svg';
import farmyard from './art/farmyard.svg';
import pond from './art/pond.svg';
import { ease, sway, type Act, type Shot } from '../../view/act';
import { MIDDLE, rules, type Herd } from './rules';

const PROPS = {
  mother: still(rubber1, 190),
  bonnet: still(bonnet, 190),
  duckling: still(duckling, 115),
  pond: still(pond, 330),
  arrow: still(arrow, 60),
  cat: still(catCrouch, 210),
  reach: still(mark, 280),
};
const WALK = [still(catWalk1, 220), still(catWalk2, 220)];

function drawDucklings(state: Herd, catX: number, shot: Shot): void {
  const { strays, line, pond: water } = state;
  const { painter, fraction, outcome, since } = shot;
  const count = line.length + strays.length;
  const gone = outcome ? ease(since, 0.4) : 0;
  for (let index = count - 1; index >= 0; index--) {
    const isStray = index >= line.length;
    const { x, y, vx } = isStray ? itemAt(strays, index - line.length) : itemAt(line, index);
    const vy = isStray ? 0 : itemAt(line, index).vy;
    const endX =
      outcome === 'won' ? water.x + 72 * (index - (count - 1) / 2) : catX - 150 - 85 * index;
    const endY = outcome === 'won' ? water.y + 35 : MIDDLE.y + 45;
    painter.pose(
      PROPS.duckling,
      x + vx * fraction + (endX - x) * gone,
      y + vy * fraction + (endY - y) * gone - 400 * gone * (1 - gone),
      0.16 * sway(shot, isStray ? 1.5 : 5, index / 3),
      vx < 0 && !outcome ? -1 : 1,
    );
    if (isStray && !outcome) painter.draw(PROPS.arrow, 0, x, y - 95 + 8 * sway(shot, 2));
  }
}

export const herd: Act<Herd> = {
  rules,
  backdrop: farmyard,
  picture: duckling,
  sprites: [...Object.values(PROPS), ...WALK],
  sounds: {
    peep: { notes: phrase('sine', 0.05, 'E6 A6 . E6 A6') },
    won: { notes: phrase('sine', 0.07, 'tap C5 G5 . E4 C5 G3 E4') },
    lost: { notes: phrase('sine', 0.1, 'A6 . E6 . A6 . E6') },
  },

  draw(state, shot) {
    const { mother, strays, pond: water, cat } = state;
    const { painter, time, fraction, outcome, since } = shot;
    painter.draw(PROPS.pond, 0, water.x, water.y);
    if (cat && outcome !== 'lost') {
      const reach = (cat.radius + 30) / 130;
      painter.pose(PROPS.reach, cat.x, cat.y, 0, reach, reach / 0.7, 0.7);
      painter.pose(
        PROPS.cat,
        cat.x,
        cat.y - 15,
        0,
        mother.x < cat.x ? -1 : 1,
        1 + 0.03 * sway(shot, 3),
      );
    }
    if (strays.length === 0 && !outcome)
      painter.pose(PROPS.arrow, water.x, water.y - 60 + 10 * sway(shot, 2), 0, 1.6);

    const afloat = outcome === 'won' ? ease(since, 0.25) : 0;
    const x = mother.x + mother.vx * fraction + (water.x - mother.x) * afloat;
    const y = mother.y + mother.vy * fraction - 25 + (water.y - 25 - mother.y) * afloat;
    const waddle = mother.vx === 0 && mother.vy === 0 ? 0 : 0.1 * sway(shot, 4);
    const turn = waddle + state.facing * 2.6 * afloat * ease(since - 0.3, 0.3);
    const shock = outcome === 'lost' ? 70 * ease(since, 0.2) : 0;
    painter.pose(PROPS.mother, x, y, turn, state.facing);
    painter.pose(PROPS.bonnet, x, y - 30 - shock - 60 * afloat, waddle, state.facing);

    const catX = MIDDLE.x + 260 * since;
    drawDucklings(state, catX, shot);
    if (outcome === 'lost')
      painter.pose(
        itemAt(WALK, Math.floor(time * 8) % 2),
        catX,
        MIDDLE.y,
        0,
        ease(since + (cat ? 1 : 0), 0.2),
      );
  },
};
