import { phrase } from '../../../../audio/notation';
import { itemAt } from '../../../../core/lists';
import { clamp } from '../../../../core/math';
import type { Sprite } from '../../../../core/view';
import { overshoot } from '../../../../graphics/easing';
import { still } from '../../../../graphics/sprites';
import boot from '../../../shared/cast/boot.svg';
import catPounce from '../../../shared/cast/cat-pounce.svg';
import catSit from '../../../shared/cast/cat-sit.svg';
import cheese from '../../../shared/cast/cheese.svg';
import heroCheer from '../../../shared/cast/hero-cheer.svg';
import heroDazed from '../../../shared/cast/hero-dazed.svg';
import heroDown from '../../../shared/cast/hero-down-0.svg';
import pigHappy from '../../../shared/cast/pig-happy.svg';
import sack from '../../../shared/cast/sack.svg';
import { tinted } from '../../../shared/view/tints';
import duckling from '../../art/fluffy-duckling.svg';
import thought from '../../art/thought.svg';
import keepOff from '../../art/keep-off.svg';
import { byTier } from '../../rules/parts';
import { ease, hop, sway, type MicrogameView, type RoundFrame } from '../../view/microgameView';
import { INK } from '../../view/paths';
import { tossed } from '../../view/toss';
import pie from '../balance/art/pie.svg';
import wholeFrog from '../herd/art/frog.svg';
import door from './art/door.svg';
import eyes from './art/eyes.svg';
import feet from './art/feet.svg';
import frog from './art/frog.svg';
import lair from './art/lair.svg';
import landing from './art/landing.svg';
import paws from './art/paws.svg';
import sheet from './art/sheet.svg';
import snout from './art/snout.svg';
import stairs from './art/stairs.svg';
import tail from './art/tail.svg';
import { CLIMB_SECONDS, DOOR_Y, type Clue, type Door, type Hotel } from './rules';

const MOUSE = {
  standing: still(heroDown, 170),
  won: still(heroCheer, 280),
  lost: still(heroDazed, 170),
};
const CLUES: Partial<Record<Clue, Sprite>> = {
  tail: still(tail, 220),
  paws: still(paws, 220),
  eyes: still(eyes, 220),
  feet: still(feet, 220),
  snout: still(snout, 220),
  frog: still(frog, 220),
};
const PROPS = {
  landing: still(landing, 1000),
  door: still(door, 190),
  farDoor: tinted(still(door, 190), `${INK}99`),
  stairs: still(stairs, 190),
  lair: still(lair, 190),
  thought: still(thought, 170),
  keepOff: still(keepOff, 60),
  cat: still(catSit, 190),
  pouncer: still(catPounce, 300),
  ghost: still(sheet, 300),
  boot: still(boot, 170),
  cheese: still(cheese, 400),
  pig: still(pigHappy, 230),
  duckling: still(duckling, 140),
  frog: still(wholeFrog, 150),
  pie: still(pie, 240),
  sack: still(sack, 190),
};
const STOREY = 340;
const HOME = { x: 82, y: 785 };

function drawFloor(doors: readonly Door[], drop: number, isLit: boolean, frame: RoundFrame): void {
  const { painter } = frame;
  for (const { id, x, y, clue } of doors) {
    painter.draw(isLit ? PROPS.door : PROPS.farDoor, 0, x, y + drop);
    const sprite = isLit && CLUES[clue];
    if (sprite) painter.draw(sprite, 0, x + 3 * sway(frame, 2, id / 3), y + drop);
  }
}

/** The floor that the mouse has just left stands open, and its cats look silly. */
function drawFooled(doors: readonly Door[], drop: number, frame: RoundFrame): void {
  const { painter } = frame;
  for (const { id, x, y, value } of doors) {
    painter.draw(value > 0 ? PROPS.stairs : PROPS.lair, 0, x, y + drop);
    if (value === 0) painter.draw(PROPS.cat, 0, x + 4 * sway(frame, 6, id / 3), y + drop + 30);
  }
}

/** A huge cheese, a party of those who were behind the doors, or a ghost's treasure. */
function drawTreat(drop: number, frame: RoundFrame): void {
  const { painter, tier, outcome, since } = frame;
  const ground = DOOR_Y + 150 + drop;
  const leap = outcome === 'won' ? hop(frame) : 0;
  const finale = outcome === 'won' ? clamp((since - 0.4) / 0.3, 0, 1) : 0;
  if (tier === 1) {
    painter.draw(PROPS.cheese, 0, 620 + 5 * finale * sway(frame, 8), ground - 150);
  } else if (tier === 2) {
    for (const [place, guest] of [PROPS.pig, PROPS.duckling, PROPS.frog].entries())
      painter.draw(guest, 0, 590 + 165 * place - 5 * place ** 2, ground - 80 - 40 * leap);
  } else {
    for (const x of [480, 640, 800]) painter.draw(PROPS.sack, 0, x, ground - 95);
    // The ghost faints on them.
    painter.pose(PROPS.ghost, 700, ground - 300 + 40 * finale, 1.5 * finale);
  }
}

/** At the top, it stuffs itself on the cheese, or is greeted with a pie. */
function drawArrival({ knocked }: Hotel, frame: RoundFrame): void {
  const { painter, tier, since } = frame;
  const end = byTier(tier, { x: 600, y: 250 }, { x: 300, y: 440 }, { x: 260, y: 440 });
  const { x, y } = tossed(knocked ?? end, end, 160, since / 0.4);
  const isStuffed = tier === 1 && since > 0.4;
  const girth = 0.8 + (isStuffed ? 0.45 * overshoot((since - 0.4) / 0.3) : 0);
  painter.pose(MOUSE.won, x, y - 20 * hop(frame), 0, girth, 0.8);
  if (tier !== 2) return;
  const thrown = clamp((since - 0.35) / 0.3, 0, 1);
  const pieAt = tossed({ x: 470, y: 470 }, { x, y: y - 95 - 20 * hop(frame) }, 200, thrown);
  painter.pose(PROPS.pie, pieAt.x, pieAt.y, -2.9 * thrown);
}

/** The cat behind the door springs, or throws a boot, or haunts. If none was picked, all do. */
function drawAnswer({ floors, floor, knocked }: Hotel, frame: RoundFrame): void {
  const { painter, tier, since } = frame;
  const cats = itemAt(floors, floor).filter(({ value }) => value === 0);
  const roused = knocked && cats.some(({ id }) => id === knocked.id) ? [knocked] : cats;
  const share = Math.min(1, since / 0.4);
  for (const { x, y } of roused) painter.draw(PROPS.lair, 0, x, y);
  const flat = tier < 3 ? ease(since - 0.35, 0.1) : 0;
  const fright = tier === 3 ? 330 * ease(since - 0.1, 0.3) : 0;
  const mouseY = HOME.y + 45 * flat - fright;
  painter.pose(MOUSE.lost, HOME.x + 30 * share, mouseY, 0, 1 + 0.4 * flat, 1 - 0.5 * flat);
  for (const [rank, from] of roused.entries()) {
    const { x, y } = tossed(from, { x: 150 + 30 * rank, y: 720 - 110 * rank }, 220, share);
    if (tier === 1) painter.pose(PROPS.pouncer, x, y, 0, -1);
    else if (tier === 3)
      painter.pose(
        PROPS.ghost,
        Math.max(from.x, 340 * share),
        from.y - 90 * share,
        0.1 * sway(frame, 3),
        1.4 * overshoot(share),
      );
    else {
      painter.pose(PROPS.cat, from.x, from.y + 30, 0, -1);
      painter.pose(PROPS.boot, x - 30, y + 20, 2 * Math.PI * share);
    }
  }
}

export const view: MicrogameView<Hotel> = {
  sprites: [MOUSE, CLUES, PROPS].flatMap((set) => Object.values(set)),
  sounds: {
    stairs: { notes: phrase('triangle', 0.05, 'boom boom C5 E5 G5 C6') },
    won: { notes: phrase('square', 0.08, '. . . . G5 . C6 - -') },
    lost: {
      notes: [
        ...phrase('sine', 0.08, 'boom boom'),
        { wave: 'saw', hertz: 1100, to: 380, at: 0.15, length: 0.45 },
      ],
    },
  },

  draw(state, frame) {
    const { floors, floor, climb, knocked } = state;
    const { painter, outcome, since } = frame;
    const climbed = Math.min(1, (CLIMB_SECONDS - climb + since) / CLIMB_SECONDS);
    // The picture rises with the mouse, but for the last flight, and rests just as the doors can be tried.
    const height = floor - 1 + (outcome === 'won' ? 0 : (1 - Math.cos(Math.PI * climbed)) / 2);
    for (let storey = Math.max(0, floor - 1); storey <= floors.length; storey++) {
      const drop = (height - storey) * STOREY;
      if (drop < -2.6 * STOREY) break;
      painter.draw(PROPS.landing, 0, 500, DOOR_Y + 155 + drop);
      const doors = floors[storey];
      if (!doors) drawTreat(drop, frame);
      else if (storey < floor) drawFooled(doors, drop, frame);
      else drawFloor(doors, drop, storey === floor, frame);
    }
    if (outcome) {
      (outcome === 'won' ? drawArrival : drawAnswer)(state, frame);
      return;
    }
    const { x, y } = tossed(knocked ?? HOME, HOME, 200, 1.4 * climbed);
    painter.draw(MOUSE.standing, 0, x, y);
    if (floor > 0) return;
    // What the mouse hopes not to meet.
    painter.draw(PROPS.thought, 0, 96, 620);
    painter.pose(PROPS.cat, 92, 596, 0, 0.52);
    painter.draw(PROPS.keepOff, 0, 140, 636);
  },
};
