import { itemAt } from '../../../../core/lists';
import { still } from '../../../../graphics/sprites';
import heroCheer from '../../../shared/cast/hero-cheer.svg';
import heroDazed from '../../../shared/cast/hero-dazed.svg';
import heroDown0 from '../../../shared/cast/hero-down-0.svg';
import origami0 from '../../../shared/cast/origami-0.svg';
import origami1 from '../../../shared/cast/origami-1.svg';
import origami2 from '../../../shared/cast/origami-2.svg';
import { ease, hop, sway, type Act } from '../../view/act';
import clouds from './art/clouds.svg';
import drop from './art/drop.svg';
import lane from './art/lane.svg';
import pulp from './art/pulp.svg';
import rainbow from './art/rainbow.svg';
import umbrella from './art/umbrella.svg';
import { isCovered, RAIN_AT, REACH, rules, SOAKED, type Shelter } from './rules';

const MOUSE = {
  calm: still(heroDown0, 150),
  won: still(heroCheer, 150),
  lost: still(heroDazed, 150),
};
const DUCK = [origami1, origami0, origami1, origami2].map((url) => still(url, 200));
const PROPS = {
  umbrella: still(umbrella, 330),
  clouds: still(clouds, 1100),
  drop: still(drop, 26),
  pulp: still(pulp, 260),
  rainbow: still(rainbow, 900),
};
const [CLOUD_Y, CANOPY_Y, GROUND, DROPS] = [170, 440, 900, 64];

export const shelter: Act<Shelter> = {
  rules,
  backdrop: lane,
  picture: umbrella,
  sprites: [MOUSE, DUCK, PROPS].flatMap((set) => Object.values(set)),
  sounds: {
    quack: { notes: [{ wave: 'saw', hertz: 640, to: 420, length: 0.12 }], level: 0.6 },
    drip: { notes: [{ wave: 'sine', hertz: 500, to: 1400, length: 0.07 }] },
    won: { notes: [{ wave: 'sine', hertz: 400, to: 1600, length: 0.6 }] },
    lost: {
      notes: [
        { wave: 'noise', hertz: 1200, to: 200, length: 0.25 },
        { wave: 'sine', hertz: 300, to: 70, length: 0.4 },
      ],
    },
  },

  draw(state, shot) {
    const { painter, time, fraction, outcome, since } = shot;
    const { dry, duck, wind, turns, wetness } = state;
    const clear = outcome === 'won' ? ease(since, 0.6) : 0;
    const slant = wind / (GROUND - CANOPY_Y);
    const patch = dry.x + dry.vx * fraction;
    const canopy = patch - wind;
    if (clear > 0) painter.pose(PROPS.rainbow, 500, 630, 0, 1, 1, clear);
    if (clear === 0)
      for (let y = CANOPY_Y; y < GROUND; y += 20)
        painter.fill(
          'rgb(255 240 170 / 30%)',
          canopy + slant * (y - CANOPY_Y) - REACH - 20,
          y,
          2 * REACH + 40,
          20,
        );

    // Won, a rainbow comes out and the umbrella leaves with the mouse. Lost, the duck melts.
    const x = duck.x + duck.vx * fraction;
    const melt = outcome === 'lost' ? ease(since, 0.3) : 0;
    const droop = 0.25 * (wetness / SOAKED) + 0.6 * melt;
    const isWet = !outcome && time > RAIN_AT && !isCovered(state);
    const wings = itemAt(DUCK, isWet || clear > 0 ? Math.floor(time * 14) % DUCK.length : 0);
    const facing = (turns[0] ?? 500) < duck.x ? -1 : 1;
    const y = duck.y + 80 * droop - 70 * clear * hop(shot);
    if (melt < 0.9)
      painter.pose(
        wings,
        x,
        y,
        duck.vx === 0 ? 0 : 0.1 * sway(shot, 4),
        facing * (1 + droop / 2),
        1 - droop,
      );
    else painter.pose(PROPS.pulp, x, GROUND - 45, 0, facing * (1 + 0.04 * sway(shot, 3)), 1);

    const lift = 260 * clear * since;
    const tilt = -slant + 0.012 * (outcome ? 0 : dry.vx) + 0.04 * sway(shot, 1) + 0.4 * clear;
    painter.pose(PROPS.umbrella, canopy, CANOPY_Y - lift, tilt);
    painter.pose(MOUSE[outcome ?? 'calm'], canopy - 40 - 150 * tilt, CANOPY_Y + 150 - lift, tilt);

    const front = 380 + (GROUND - 380) * Math.min(1, time / RAIN_AT);
    for (let index = 0; index < DROPS; index++) {
      const down = CLOUD_Y + ((index * 0.618 + time * 0.9) % 1) * (GROUND - CLOUD_Y);
      const across = (index / DROPS) * 1200 - 100;
      const isStopped = down > CANOPY_Y - 90 && Math.abs(across - canopy) < REACH + 25;
      if (clear === 0 && down < front && !isStopped)
        painter.pose(PROPS.drop, across + slant * (down - CANOPY_Y), down, -slant);
    }
    painter.draw(PROPS.clouds, 0, 500 + 15 * sway(shot, 0.4), 100 - 260 * clear);
  },
};
