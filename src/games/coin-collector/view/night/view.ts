import type { Point } from '../../../../core/geometry';
import type { Words } from '../../../../core/message';
import { placeAfter } from '../../../../core/scene';
import type { Music } from '../../../../core/sound';
import type { Lettering, Moment, Painter, Scenery, View } from '../../../../core/view';
import forbidden from '../../../../graphics/art/forbidden.svg';
import { MARKERS } from '../../../../graphics/markers';
import { bouncing, frameAt, still } from '../../../../graphics/sprites';
import { isFever, multiplierOf } from '../../../shared/rules/combo';
import {
  COMBO_SPRITES,
  ComboMeter,
  isComboEvent,
  layersFor,
} from '../../../shared/view/comboMeter';
import { rimmed } from '../../../shared/view/tints';
import coin from '../../art/coin.svg';
import cheese from '../../art/night/cheese.svg';
import docks from '../../art/night/docks.svg';
import gateShut from '../../art/night/gate-shut.svg';
import gate from '../../art/night/gate.svg';
import gem from '../../art/night/gem.svg';
import halo from '../../art/night/halo.svg';
import heart from '../../art/night/heart.svg';
import rooftops from '../../art/night/rooftops.svg';
import square from '../../art/night/square.svg';
import { coinsToOpen, type NightEvent, type NightRun } from '../../rules/night/state';
import { isCat, isOnTrail } from '../../rules/night/things';
import { CHEESE_TICKS, CLOCK_TICKS, EXIT_TICKS, SLICK, type Place } from '../../rules/night/tuning';
import { isInPipe } from '../../rules/night/walls';
import { SQUARE } from '../../rules/square';
import { isUrgent, secondsLeft } from '../../rules/timer';
import { FIELD } from '../../rules/tuning';
import { Hero, HERO_SPRITES } from '../hero';
import { drawCoin, SCENERY_BOX, SPINNING_COIN } from '../sprites';
import { drawStopwatch, STOPWATCH } from '../stopwatch';
import { drawCatMarks, drawNightCat, NIGHT_CAT_SPRITES } from './cats';
import { EFFECT_SPRITES, NightEffects } from './effects';
import { drawCart, drawExplosive, drawGround, drawSearchlight, HAZARD_SPRITES } from './hazards';
import { fillCircle, strokeArc, strokeLine } from '../shapes';
import { FEVER_LIGHT, FeverShow, hazardAlpha } from './fever';
import { Sack, SACK_SPRITES } from './sack';
import { FEVER_TUNE, NIGHT_TUNE } from './sounds';
import { drawThreads, drawTrailCoin, TRAIL_SPRITES } from './trails';
import { drawPipe, drawWalls, WALL_SPRITES } from './walls';

function sceneriesOf(url: string): Record<'plain' | 'fever', Scenery> {
  const plain = { url, box: SCENERY_BOX };
  return { plain, fever: { ...plain, tint: FEVER_LIGHT } };
}

const SCENERIES = {
  square: sceneriesOf(square),
  docks: sceneriesOf(docks),
  rooftops: sceneriesOf(rooftops),
} as const satisfies Record<Place, unknown>;
const SPRITES = {
  cross: still(forbidden, 76),
  // A pale edge tells the ruby from the red of danger.
  gem: rimmed(still(gem, 62), '#fff4d6'),
  cheese: still(cheese, 70),
  gate: bouncing(gate, 116),
  gateShut: still(gateShut, 116),
  toll: still(coin, 32),
  halo: still(halo, 190),
  heart: still(heart, 30),
};
const GATE_LIFT = 14;
const TOLL: Lettering = { size: 40, colour: '#ffc933' };
const COUNTDOWN: Lettering = { size: 64, colour: '#ff8591' };
/** For these last seconds, the stopwatch takes the sack's place. */
const WATCHED_SECONDS = 10;
const HALO_LIFT = 8;
/** The meter lies along the foot of the field, below the last row of coins. */
const METER_PLACE: Point = { x: FIELD.width / 2, y: FIELD.height };
const TEMPO = { gainEachMap: 0.012, most: 1.18, urgent: 1.3 };
/** The last part of the wait, in which the ring that warns of it shows. */
const PATIENCE_SHOWN = 0.65;

function musicOf({ map, timer, combo, stage, fate }: NightRun): Music {
  if (isFever(combo) && !fate) return { tune: FEVER_TUNE };
  const isHurried = stage === 'playing' && !fate && isUrgent(timer);
  const pace = Math.min(TEMPO.most, 1 + TEMPO.gainEachMap * (map.number - 1));
  return {
    tune: NIGHT_TUNE,
    layers: fate ? 0 : layersFor(combo),
    tempo: isHurried ? TEMPO.urgent : pace,
  };
}

/** A plate on the shut gate says how many more coins will open it. */
function drawToll({ x, y }: Point, coins: number, painter: Painter): void {
  const middle = y + 44;
  strokeLine(
    [
      { x: x - 30, y: middle },
      { x: x + 30, y: middle },
    ],
    46,
    '#1b0b33',
    painter,
  );
  painter.draw(SPRITES.toll, 0, x - 29, middle);
  painter.write(coins, TOLL, x + 16, middle);
}

function drawMarks(run: NightRun, { seconds }: Moment, painter: Painter): void {
  const { things } = run.map;
  for (const thing of things) {
    if (isCat(thing)) drawCatMarks(thing, painter);
    else drawGround(thing, painter);
  }
  drawThreads(things, seconds, painter);
}

function drawGate(run: NightRun, { seconds }: Moment, painter: Painter): void {
  const { map, isGateOpen } = run;
  const { x, y } = map.gate;
  if (!isGateOpen) {
    painter.draw(SPRITES.gateShut, 0, x, y - GATE_LIFT);
    drawToll(map.gate, coinsToOpen(run), painter);
    return;
  }
  const pulse = painter.reducesMotion ? 0 : seconds % 1;
  fillCircle(map.gate, 84 + 10 * Math.sin(pulse * Math.PI), '#5ff0c038', painter);
  painter.draw(SPRITES.gate, frameAt(SPRITES.gate, pulse), x, y - GATE_LIFT);
}

function drawLoot({ map: { things } }: NightRun, { seconds }: Moment, painter: Painter): void {
  const bob = painter.reducesMotion ? 0 : Math.sin(seconds * 4) * 4;
  for (const thing of things) {
    if (isOnTrail(thing)) drawTrailCoin(thing, painter);
    // Coins twirl in turn, so that a ripple runs along each row of them.
    else if (thing.kind === 'coin')
      drawCoin(thing, Math.floor(seconds * 20) + 58 * thing.id, painter);
    else if (thing.kind === 'gem' || thing.kind === 'cheese')
      painter.draw(SPRITES[thing.kind], 0, thing.x, thing.y + bob);
  }
}

/** They fall on the walls, and hide no coin's number. */
function drawLights({ map, combo }: NightRun, fraction: number, painter: Painter): void {
  painter.context.globalAlpha = hazardAlpha(combo);
  for (const thing of map.things)
    if (thing.kind === 'searchlight') drawSearchlight(thing, fraction, painter);
  painter.context.globalAlpha = 1;
}

function drawHazards(
  { map, combo }: NightRun,
  fraction: number,
  seconds: number,
  painter: Painter,
): void {
  painter.context.globalAlpha = hazardAlpha(combo);
  for (const thing of map.things) {
    if (isCat(thing)) drawNightCat(thing, fraction, seconds, painter);
    else if (thing.kind === 'cart') drawCart(thing, fraction, painter);
    else if (thing.kind === 'explosive') drawExplosive(thing, painter);
  }
  painter.context.globalAlpha = 1;
}

/** While the banner tells of a new hazard, each one on the map is crossed out. At first the gate is marked. */
function drawDebut(
  { map: { things, plan, number, gate: exit } }: NightRun,
  { seconds }: Moment,
  painter: Painter,
): void {
  const size = painter.reducesMotion ? 1 : 1 + 0.08 * Math.sin(seconds * 9);
  for (const { kind, x, y } of things)
    if (kind === plan.debut) painter.pose(SPRITES.cross, x + 34, y + 30, 0, size);
  if (number === 1) painter.pose(MARKERS.wideMark, exit.x, exit.y, 0, size);
}

/** Rings round the mouse run down with the cheese, and with the wait that would cost a step. */
function drawRings(run: NightRun, at: Point, painter: Painter): void {
  const { combo, cheeseTicks } = run;
  if (cheeseTicks > 0) strokeArc(at, 68, cheeseTicks / CHEESE_TICKS, 10, '#62b8ff', painter);
  const patience = (1 - run.ticksSinceReward / run.table.patienceTicks) / PATIENCE_SHOWN;
  if (patience < 1 && multiplierOf(combo) > 1 && !isFever(combo))
    strokeArc(at, 54, patience, 7, '#fff4d6', painter);
}

export function createNightView(words: Words): View<NightRun, NightEvent> {
  const hero = new Hero();
  const meter = new ComboMeter(words);
  const sack = new Sack();
  const fever = new FeverShow();
  const effects = new NightEffects(words, sack);

  function drawMouse(
    { mouse, stage, fate, timer, lives, map, stageTicks }: NightRun,
    at: Point,
    moment: Moment,
    painter: Painter,
  ): void {
    if (fate) {
      hero.meet('timeUp', mouse, mouse, 0, painter);
    } else if (stage === 'exit') {
      hero.leave(mouse, map.gate, 1 - stageTicks / EXIT_TICKS, painter);
    } else if (mouse.slideTicks > 0) {
      hero.skid(at, mouse.slideTicks / SLICK.slideTicks, painter);
    } else if (isInPipe(map.walls, at)) {
      hero.squeeze(at, painter);
      painter.context.globalAlpha = 0.45;
      drawPipe(map, SQUARE.cellAt(at), painter);
      painter.context.globalAlpha = 1;
    } else {
      // Faint while nothing can hurt it, which needs no blinking.
      if (mouse.graceTicks > 0) painter.context.globalAlpha = 0.6;
      hero.run(mouse, CLOCK_TICKS - timer.ticksLeft, moment, painter);
      painter.context.globalAlpha = 1;
    }
    if (stage === 'playing' && !fate && isUrgent(timer))
      painter.write(secondsLeft(timer), COUNTDOWN, at.x + 66, at.y - 34);
    if (mouse.graceTicks === 0) return;
    for (let life = 0; life < lives; life++)
      painter.draw(SPRITES.heart, 0, at.x + 30 * (life - (lives - 1) / 2), at.y - 78);
  }

  function draw(run: NightRun, moment: Moment, painter: Painter): void {
    const { mouse, map, combo, timer } = run;
    const { showsThings, elapsed } = moment;
    const isMoving = run.stage === 'playing' && !run.fate;
    const fraction = isMoving ? moment.fraction : 0;
    const at = placeAfter(mouse, fraction);

    fever.drawFloor(combo, at, painter);
    if (showsThings) drawMarks(run, moment, painter);
    if (run.stage !== 'exit') painter.draw(SPRITES.halo, 0, at.x, at.y - HALO_LIFT);
    drawWalls(map, isFever(combo), painter);
    if (isMoving) fever.drawAround(combo, at, moment, painter);
    if (isMoving) drawRings(run, at, painter);
    if (showsThings) drawGate(run, moment, painter);
    if (showsThings) drawLights(run, fraction, painter);
    if (showsThings) drawLoot(run, moment, painter);
    meter.draw(combo, METER_PLACE, moment, painter);
    effects.drawBehind(elapsed, painter);
    if (showsThings) drawHazards(run, fraction, moment.seconds, painter);
    if (showsThings && run.stage === 'intro') drawDebut(run, moment, painter);
    drawMouse(run, at, moment, painter);
    effects.draw(at, elapsed, painter);
    if (secondsLeft(timer) <= WATCHED_SECONDS) drawStopwatch(timer, painter);
    else sack.draw(painter);
  }

  return {
    sceneries: [SCENERIES.square.plain, SCENERIES.docks.plain, SCENERIES.rooftops.plain],
    sceneryOf: ({ map, combo }) => SCENERIES[map.plan.place][isFever(combo) ? 'fever' : 'plain'],
    sprites: [
      ...Object.values(SPRITES),
      ...HERO_SPRITES,
      ...NIGHT_CAT_SPRITES,
      ...HAZARD_SPRITES,
      ...WALL_SPRITES,
      ...TRAIL_SPRITES,
      ...SACK_SPRITES,
      ...EFFECT_SPRITES,
      ...COMBO_SPRITES,
      SPINNING_COIN,
      STOPWATCH,
    ],
    musicOf,
    react(event, speaker, painter) {
      if (isComboEvent(event)) meter.react(event, speaker, painter);
      else effects.react(event, speaker);
    },
    draw,
  };
}
