import { phrase } from '../../../../audio/notation';
import { itemAt } from '../../../../core/lists';
import { clamp } from '../../../../core/math';
import type { Point } from '../../../../core/geometry';
import type { Sound } from '../../../../core/sound';
import { still } from '../../../../graphics/sprites';
import blast from '../../../shared/cast/blast.svg';
import explosive from '../../../shared/cast/explosive.svg';
import heroCheer from '../../../shared/cast/hero-cheer.svg';
import fireworks from '../../../shared/prizes/fireworks.svg';
import duckling from '../../art/fluffy-duckling.svg';
import topHat from '../../art/top-hat.svg';
import { inRow } from '../../rules/parts';
import { QUAVER_SECONDS, timeOf } from '../../rules/rhythm';
import { BEAT_SECONDS } from '../../rules/tuning';
import { pigOf } from '../../view/cast';
import { DOT, drawTrail, KEEP_OFF } from '../../view/hints';
import { ease, hop, sway, type MicrogameView, type RoundFrame } from '../../view/microgameView';
import { INK } from '../../view/paths';
import fish from '../cross/art/fish.svg';
import seat from '../repeat/art/rest.svg';
import bigDrum from './art/drum.svg';
import stick from './art/stick.svg';
import xylophone from './art/xylophone.svg';
import { leewayOf, SKIN, type Act } from './rules';

const PIG = pigOf(250);
const ACROBATS = [still(duckling, 135), still(fish, 160), still(heroCheer, 150)];
const PROPS = {
  drum: still(bigDrum, 300),
  stick: still(stick, 220),
  xylophone: still(xylophone, 540),
  seat: still(seat, 100),
  dynamite: still(explosive, 150),
  blast: still(blast, 380),
  hat: still(topHat, 95),
  firework: still(fireworks, 190),
};
const HOP_LENGTH = 160;
const WIRE_Y = 320;
const STANDING = 62;

function beat(bass: string, cymbal: string): Sound {
  return {
    notes: [...phrase('triangle', 0.16, bass), ...phrase('noise', 0.1, cymbal)],
    level: 0.7,
  };
}

/** It lands on every beat, and its last hop, on to the drum, is the highest. After that it falls off. */
function placeOf(landsAt: number, time: number): Point {
  const beats = (landsAt - time) / BEAT_SECONDS;
  const share = beats - Math.floor(beats);
  const height = beats < 0 ? 0 : (beats < 1 ? 190 : 70) * 4 * share * (1 - share);
  return { x: SKIN.x + HOP_LENGTH * Math.max(beats, beats / 4), y: SKIN.y - STANDING - height };
}

/** The last three hops are dotted, so that the landing can be seen coming. */
function drawRoute(frame: RoundFrame): void {
  const footOf = (hops: number): Point => ({ x: SKIN.x + HOP_LENGTH * hops, y: SKIN.y - 10 });
  for (const hops of [1, 2, 3])
    drawTrail(footOf(hops), footOf(hops - 1), hops === 1 ? 190 : 70, 4, frame);
}

function drawTroupe({ tier, notes }: Act, frame: RoundFrame): void {
  const { painter, time, outcome, since } = frame;
  const acrobat = itemAt(ACROBATS, tier - 1);
  for (const [index, note] of notes.entries()) {
    const perch = { x: inRow(index, notes.length, 175), y: WIRE_Y - STANDING };
    if (note.playedAt === undefined) {
      const { x, y } = placeOf(timeOf(note), time - since);
      painter.pose(PROPS.seat, perch.x, perch.y, 0, 1, 1, 0.45);
      // Lost, those still to come fall flat on their backs.
      const faint = ease(since, 0.3);
      painter.pose(acrobat, x, y + (SKIN.y - STANDING - y) * faint, Math.PI * faint, -1);
      continue;
    }
    const flight = ease(time - note.playedAt, 0.4);
    const x = SKIN.x + (perch.x - SKIN.x) * flight;
    const y = SKIN.y - STANDING + (WIRE_Y - SKIN.y) * flight - 500 * flight * (1 - flight);
    const show = outcome === 'won' ? ease(since - 0.2, 0.3) : 0;
    // Ducklings dance in top hats, fish swing right round the wire, and mice let off the dynamite.
    const swing = tier === 2 ? show * (painter.reducesMotion ? Math.PI : 8 * since + index) : 0;
    const leap = tier === 2 ? 0 : 45 * show * hop(frame);
    if (tier === 3 && show > 0)
      painter.pose(
        PROPS.firework,
        x,
        y + (index % 2 === 0 ? -140 : 170),
        since,
        ease(since - 0.2 - 0.08 * index, 0.4),
      );
    painter.pose(
      acrobat,
      x + STANDING * Math.sin(swing),
      y + STANDING * (1 - Math.cos(swing)) - leap,
      2 * Math.PI * flight + swing + 0.08 * sway(frame, 1, index / 2),
      -1,
    );
    if (tier === 1 && show > 0)
      painter.pose(PROPS.hat, x, y - 90 - 1.6 * leap, 0.3 * sway(frame, 2), show);
  }
}

function drawCharges(act: Act, { painter, time, outcome, since }: RoundFrame): void {
  for (const quaver of act.charges) {
    const landsAt = quaver * QUAVER_SECONDS;
    const { x, y } = placeOf(landsAt, time - since);
    const past = Math.max(0, time - landsAt);
    if (outcome === 'lost' && Math.abs(act.struckAt - landsAt) < 2 * leewayOf(act)) {
      painter.pose(PROPS.blast, x, y, 0, 0.5 + ease(since, 0.2), undefined, 4 - 5 * since);
    } else if (past < 1) {
      painter.pose(PROPS.dynamite, x, y + 900 * past * past, -3 * past);
      if (past === 0) painter.pose(KEEP_OFF, x + 45, y - 70, 0, 0.6);
    }
  }
}

export const view: MicrogameView<Act> = {
  sprites: [...Object.values(PIG), ...ACROBATS, ...Object.values(PROPS), DOT, KEEP_OFF],
  hasOwnBand: true,
  sounds: {
    beat0: beat('C3', 'tss'),
    beat1: beat('G3', 'tap'),
    beat2: beat('G2', 'tss'),
    beat3: beat('G3', 'tap'),
    call: { notes: [{ wave: 'square', hertz: 784, to: 1319, length: 0.11 }] },
    hiss: { notes: [{ wave: 'noise', hertz: 9000, to: 4000, length: 0.35 }] },
    thud: { notes: phrase('noise', 0.1, 'boom'), level: 0.7 },
    bounce: {
      notes: [
        ...phrase('noise', 0.02, 'boom tap'),
        { wave: 'triangle', hertz: 262, to: 1047, length: 0.2 },
      ],
      level: 1.2,
    },
    won: {
      notes: [
        ...phrase('noise', 0.04, 'tap tap tap tap tap tap boom'),
        { wave: 'noise', hertz: 12_000, at: 0.26, length: 0.7 },
      ],
    },
    lost: {
      notes: [
        { wave: 'noise', hertz: 2400, to: 300, length: 0.2 },
        ...phrase('noise', 0.15, '. . . boom tap'),
      ],
    },
  },

  draw(act, frame) {
    const { painter, time, outcome, since } = frame;
    painter.fill(INK, 0, WIRE_Y - 7, 1000, 14);
    painter.fill('#fff4d6', 0, WIRE_Y - 3, 1000, 6);
    painter.draw(PROPS.xylophone, 0, 738, SKIN.y + 100);

    // Lost, the drum somersaults on to the drummer.
    const toss = outcome === 'lost' ? clamp(since / 0.45, 0, 1) : 0;
    const struck = 1 - ease(time - act.struckAt, 0.22);
    const pigY = 790 + 14 * struck - (outcome === 'won' ? 40 * hop(frame) : 0);
    painter.pose(PIG[outcome ?? 'calm'], 125, pigY, 0.12 * struck, -1);
    painter.pose(
      PROPS.drum,
      SKIN.x - 195 * toss,
      SKIN.y + 76 + 12 * struck - 85 * toss - 1100 * toss * (1 - toss),
      -(Math.PI - 0.25) * toss,
      1 + 0.08 * struck,
      1 - 0.1 * struck,
    );
    const angle = -1.45 + 1.15 * struck + 1.5 * toss;
    painter.pose(
      PROPS.stick,
      165 + 95 * Math.cos(angle),
      735 + 140 * toss + 95 * Math.sin(angle),
      angle,
    );
    if (!outcome) drawRoute(frame);
    drawCharges(act, frame);
    drawTroupe(act, frame);
  },
};
