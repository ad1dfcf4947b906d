import { itemAt } from '../../../../core/lists';
import { still } from '../../../../graphics/sprites';
import heroCheer from '../../../shared/cast/hero-cheer.svg';
import heroDazed from '../../../shared/cast/hero-dazed.svg';
import heroDown0 from '../../../shared/cast/hero-down-0.svg';
import origami0 from '../../../shared/cast/origami-0.svg';
import origami1 from '../../../shared/cast/origami-1.svg';
import origami2 from '../../../shared/cast/origami-2.svg';
import { ease, hop, sway, type MicrogameView, type RoundFrame } from '../../view/microgameView';
import clouds from './art/clouds.svg';
import drop from './art/drop.svg';
import pulp from './art/pulp.svg';
import rainbow from './art/rainbow.svg';
import shade from './art/shade.svg';
import splash from './art/splash.svg';
import umbrella from './art/umbrella.svg';
import { isCovered, RAIN_AT, REACH, SOAKED, type Shelter } from './rules';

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
  shade: still(shade, 380),
  splash: still(splash, 80),
};
const [CLOUD_Y, CANOPY_Y, GROUND, DROPS] = [170, 440, 900, 64];

const SHADE_Y = 675;
/** How far a drop would have fallen in the time that its bounce or its splash lasts. */
const BOUNCE = 260;
const SPLASH = 130;

/** It leans with the rain, which `pose` cannot do. */
function drawShade(canopy: number, slant: number, { painter }: RoundFrame): void {
  const { context, scale, top } = painter;
  context.setTransform(1, 0, slant, 1, -slant * (top + CANOPY_Y * scale), 0);
  painter.draw(PROPS.shade, 0, canopy, SHADE_Y);
  context.resetTransform();
}

/** Each drop bounces off the umbrella, or splashes on the ground. */
function drawRain(canopy: number, slant: number, { painter, time }: RoundFrame): void {
  const floor = GROUND + SPLASH;
  const front = 380 + (GROUND - 380) * (time / RAIN_AT);
  for (let index = 0; index < DROPS; index++) {
    const down = CLOUD_Y + ((index * 0.618 + time * 0.77) % 1) * (floor - CLOUD_Y);
    const across = (index / DROPS) * 1200 - 100;
    const offset = (across - canopy) / (REACH + 25);
    const dome = CANOPY_Y - 25 - 110 * Math.sqrt(Math.max(0, 1 - offset * offset));
    if (Math.abs(offset) < 1 && down > dome) {
      const share = (down - dome) / BOUNCE;
      const side = offset < 0 ? -1 : 1;
      const x = across + slant * (dome - CANOPY_Y) + (70 * side + 60 * offset) * share;
      const y = dome - 300 * share * (0.85 - share);
      if (share < 1)
        painter.pose(PROPS.drop, x, y, -side * (2.6 - 2 * share), 0.85, 0.85, 4 - 4 * share);
    } else if (down < front) {
      const x = across + slant * (Math.min(down, GROUND) - CANOPY_Y);
      const share = (down - GROUND) / SPLASH;
      const size = 0.5 + 0.6 * share;
      if (share < 0) painter.pose(PROPS.drop, x, down, -slant);
      else painter.pose(PROPS.splash, x, GROUND, 0, size, size, 2 - 2 * share);
    }
  }
}

export const view: MicrogameView<Shelter> = {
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

  draw(state, frame) {
    const { painter, time, fraction, outcome, since } = frame;
    const { dry, duck, wind, turns, wetness } = state;
    const clear = outcome === 'won' ? ease(since, 0.6) : 0;
    const slant = wind / (GROUND - CANOPY_Y);
    const patch = dry.x + dry.vx * fraction;
    const canopy = patch - wind;
    if (clear > 0) painter.pose(PROPS.rainbow, 500, 630, 0, 1, 1, clear);
    if (clear === 0) drawShade(canopy, slant, frame);

    // Won, a rainbow comes out and the umbrella leaves with the mouse. Lost, the duck melts.
    const x = duck.x + duck.vx * fraction;
    const melt = outcome === 'lost' ? ease(since, 0.3) : 0;
    const droop = 0.25 * (wetness / SOAKED) + 0.6 * melt;
    const isWet = !outcome && time > RAIN_AT && !isCovered(state);
    const wings = itemAt(DUCK, isWet || clear > 0 ? Math.floor(time * 14) % DUCK.length : 0);
    const facing = (turns[0] ?? 500) < duck.x ? -1 : 1;
    const y = duck.y + 80 * droop - 70 * clear * hop(frame);
    if (melt < 0.9)
      painter.pose(
        wings,
        x,
        y,
        duck.vx === 0 ? 0 : 0.1 * sway(frame, 4),
        facing * (1 + droop / 2),
        1 - droop,
      );
    else painter.pose(PROPS.pulp, x, GROUND - 45, 0, facing * (1 + 0.04 * sway(frame, 3)), 1);

    const lift = 260 * clear * since;
    const tilt = -slant + 0.012 * (outcome ? 0 : dry.vx) + 0.04 * sway(frame, 1) + 0.4 * clear;
    painter.pose(PROPS.umbrella, canopy, CANOPY_Y - lift, tilt);
    painter.pose(MOUSE[outcome ?? 'calm'], canopy - 40 - 150 * tilt, CANOPY_Y + 150 - lift, tilt);

    if (clear === 0) drawRain(canopy, slant, frame);
    painter.draw(PROPS.clouds, 0, 500 + 15 * sway(frame, 0.4), 100 - 260 * clear);
  },
};
