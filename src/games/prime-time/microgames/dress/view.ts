import type { Point } from '../../../../core/geometry';
import { itemAt } from '../../../../core/lists';
import type { Sprite } from '../../../../core/view';
import { inCharacter, still } from '../../../../graphics/sprites';
import pigCalm from '../../../shared/cast/pig-calm.svg';
import pigHappy from '../../../shared/cast/pig-happy.svg';
import pigHurt from '../../../shared/cast/pig-hurt.svg';
import smoke from '../../../shared/cast/smoke.svg';
import spark from '../../../shared/cast/spark.svg';
import { tinted } from '../../../shared/view/tints';
import { DOT, drawTrail, STAR } from '../../view/hints';
import { ease, hop, sway, type MicrogameView, type RoundFrame } from '../../view/microgameView';
import { tossed } from '../../view/toss';
import fish from '../cross/art/fish.svg';
import drop from '../shelter/art/drop.svg';
import flame from '../siege/art/flame.svg';
import bobbleHat from './art/bobble-hat.svg';
import flippers from './art/flippers.svg';
import helmet from './art/helmet.svg';
import ice from './art/ice.svg';
import lolly from './art/lolly.svg';
import mask from './art/mask.svg';
import rain from './art/rain.svg';
import rocket from './art/rocket.svg';
import scarf from './art/scarf.svg';
import sea from './art/sea.svg';
import shades from './art/shades.svg';
import skis from './art/skis.svg';
import snow from './art/snow.svg';
import space from './art/space.svg';
import sun from './art/sun.svg';
import tank from './art/tank.svg';
import umbrella from './art/umbrella.svg';
import wellies from './art/wellies.svg';
import windowFrame from './art/window.svg';
import {
  CHANGE_SECONDS,
  DON_SECONDS,
  outingOf,
  type GarmentName,
  type Outing,
  type Wardrobe,
  type Weather,
} from './rules';

/** It is worn at this place from the pig's middle, and lies on the shelf at `folded` of its size. */
interface Fitting extends Point {
  sprite: Sprite;
  folded: number;
}

interface Stance extends Point {
  turn: number;
}

const FITTINGS: Readonly<Record<GarmentName, Fitting>> = {
  umbrella: { sprite: still(umbrella, 270), x: 50, y: -235, folded: 0.6 },
  wellies: { sprite: still(wellies, 240), x: 24, y: 140, folded: 0.85 },
  shades: { sprite: still(shades, 190), x: -80, y: -28, folded: 0.95 },
  lolly: { sprite: still(lolly, 120), x: -205, y: 70, folded: 0.8 },
  bobbleHat: { sprite: still(bobbleHat, 200), x: -62, y: -150, folded: 0.74 },
  scarf: { sprite: still(scarf, 220), x: -50, y: 140, folded: 0.8 },
  skis: { sprite: still(skis, 380), x: 0, y: 130, folded: 0.55 },
  mask: { sprite: still(mask, 240), x: -56, y: -34, folded: 0.68 },
  tank: { sprite: still(tank, 230), x: 75, y: -105, folded: 0.9 },
  flippers: { sprite: still(flippers, 290), x: -12, y: 155, folded: 0.72 },
  helmet: { sprite: still(helmet, 310), x: -78, y: -14, folded: 0.48 },
  rocket: { sprite: still(rocket, 270), x: 130, y: -125, folded: 0.78 },
};
const OUTDOORS: Readonly<Record<Weather, Sprite>> = {
  rain: still(rain, 350),
  sun: still(sun, 350),
  snow: still(snow, 350),
  sea: still(sea, 350),
  space: still(space, 350),
};
/** What comes in by the window at the end. */
const FLURRIES: Readonly<Record<Weather, Sprite>> = {
  rain: still(drop, 36),
  sun: still(spark, 90),
  snow: tinted(still(smoke, 60), '#ffffffc0'),
  sea: still(fish, 110),
  space: STAR,
};
/** Sparkles would make a sunburn look like a win. */
const SCORCH = still(flame, 64);
const HURT = inCharacter(still(pigHurt, 400));
const PIG = {
  calm: inCharacter(still(pigCalm, 400)),
  won: inCharacter(still(pigHappy, 400)),
  chilled: tinted(HURT, '#2f7fff50'),
  burnt: tinted(HURT, '#e0201090'),
};
const PROPS = { window: still(windowFrame, 440), ice: still(ice, 470) };
const WINDOW = { x: 250, y: 310 };
const RUG = { x: 740, y: 395 };

/** Dressed right, it dances, basks, skis, swims or flies. If not, it droops, keels over or drifts. */
function stanceOf(weather: Weather, frame: RoundFrame): Stance {
  const { outcome, since } = frame;
  const gone = ease(since - 0.25, 0.6);
  const moved = (x: number, y: number, turn: number): Stance => ({
    x: RUG.x + x * gone,
    y: RUG.y + y * gone,
    turn: turn * gone,
  });
  if (!outcome) return moved(0, 0, 0);
  const won = {
    rain: moved(0, -40 * hop(frame), 0.15 * sway(frame, 1.5)),
    sun: moved(-60, 0, 0.5),
    snow: moved(-330, 300, -0.25),
    sea: moved(-200, 200 + 30 * sway(frame, 1.5), 0.2 * sway(frame, 1.5, 0.25)),
    space: moved(-200, 250, -2 * Math.PI + 0.3),
  };
  const lost = {
    rain: moved(6 * sway(frame, 9), 30, -0.3),
    sun: moved(0, 20, Math.PI),
    snow: moved(0, 0, 0),
    sea: moved(-60, -130, -Math.PI + 0.1 * sway(frame, 1)),
    space: moved(-160, 140, 2.5 + since),
  };
  return (outcome === 'won' ? won : lost)[weather];
}

function drawWorn({ garments }: Outing, pig: Stance, shed: number, frame: RoundFrame): void {
  const [cos, sin] = [Math.cos(pig.turn), Math.sin(pig.turn)];
  for (const garment of garments) {
    if (garment.wornAt === undefined) continue;
    const { sprite, x, y, folded } = FITTINGS[garment.name];
    const donned = Math.min(1, (frame.time - garment.wornAt) / DON_SECONDS);
    const fitted = { x: pig.x + x * cos - y * sin, y: pig.y + x * sin + y * cos - 800 * shed };
    const place = tossed(garment, fitted, 80, donned);
    frame.painter.pose(
      sprite,
      place.x,
      place.y,
      pig.turn + 2 * shed,
      folded + (1 - folded) * donned,
    );
  }
}

/** It pours from the window and spreads through the room. */
function drawFlurry(weather: Weather, frame: RoundFrame): void {
  const { painter, outcome, since } = frame;
  const flurry = weather === 'sun' && outcome === 'lost' ? SCORCH : FLURRIES[weather];
  for (let index = 0; index < 24; index++) {
    const to = { x: 60 + ((index * 277) % 900), y: 70 + ((index * index * 163) % 840) };
    const { x, y } = tossed(WINDOW, to, 120, ease(since - index / 80, 0.5));
    const sunk = painter.reducesMotion ? 0 : (weather === 'rain' ? 160 : 30) * since;
    painter.draw(flurry, 0, x + 8 * sway(frame, 1.5, index / 5), y + sunk);
  }
}

export const view: MicrogameView<Wardrobe> = {
  sprites: [
    ...[PIG, PROPS, OUTDOORS, FLURRIES].flatMap((set) => Object.values(set)),
    ...Object.values(FITTINGS).map(({ sprite }) => sprite),
    SCORCH,
    DOT,
  ],
  sounds: {
    zip: { notes: [{ wave: 'saw', hertz: 300, to: 1300, length: 0.1 }], level: 0.7 },
    liftOff: { notes: [{ wave: 'noise', hertz: 200, to: 5000, length: 0.55, attack: 0.2 }] },
    won: { notes: [{ wave: 'sine', hertz: 600, to: 1800, at: 0.25, length: 0.4 }] },
    lost: { notes: [{ wave: 'noise', hertz: 6000, to: 400, length: 0.7, attack: 0.1 }] },
  },

  draw(wardrobe, frame) {
    const { painter, outcome, since } = frame;
    const outing = outingOf(wardrobe);
    const { weather, garments } = outing;
    const left = Math.max(0, wardrobe.change - since) / CHANGE_SECONDS;
    const rumble = 10 * left * sway(frame, 10);
    painter.draw(OUTDOORS[weather], 0, WINDOW.x + rumble, WINDOW.y - 5);
    painter.draw(PROPS.window, 0, WINDOW.x + rumble, WINDOW.y);
    for (const { name, x, y, wornAt } of garments) {
      const { sprite, folded } = FITTINGS[name];
      if (wornAt === undefined)
        painter.pose(sprite, x, y + 420 * (left + ease(since, 0.4)), 0, folded);
    }
    if (!outcome) drawTrail({ x: 640, y: 350 }, { x: 400, y: 300 }, 30, 20, frame);
    else drawFlurry(weather, frame);

    const pig = stanceOf(weather, frame);
    const isStruck = outcome === 'lost' && since > 0.3;
    const struck = weather === 'sun' ? PIG.burnt : PIG.chilled;
    const unhurt = outcome === 'won' ? PIG.won : PIG.calm;
    if (outcome) painter.pose(isStruck ? struck : unhurt, pig.x, pig.y, pig.turn);
    else painter.draw(PIG.calm, 0, pig.x - rumble, pig.y);
    if (left > 0) drawWorn(itemAt(wardrobe.outings, 0), pig, (1 - left) ** 3, frame);
    drawWorn(outing, pig, 0, frame);
    if (isStruck && weather === 'snow') painter.draw(PROPS.ice, 0, pig.x, pig.y - 20);
  },
};
