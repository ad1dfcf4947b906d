import { phrase } from '../../../../audio/notation';
import { itemAt } from '../../../../core/lists';
import { clamp } from '../../../../core/math';
import type { Sound } from '../../../../core/sound';
import type { Lettering } from '../../../../core/view';
import finger from '../../../../graphics/art/finger.svg';
import { still } from '../../../../graphics/sprites';
import heroCheer from '../../../shared/cast/hero-cheer.svg';
import heroDown from '../../../shared/cast/hero-down-0.svg';
import rubber from '../../../shared/cast/rubber-0.svg';
import { ease, hop, sway, type MicrogameView, type RoundFrame } from '../../view/microgameView';
import beam from './art/beam.svg';
import churchBell from './art/church-bell.svg';
import cowbell from './art/cowbell.svg';
import eye from './art/eye.svg';
import iris from './art/iris.svg';
import note from './art/note.svg';
import rest from './art/rest.svg';
import sleighBell from './art/sleigh-bell.svg';
import { endOfTune, SWAP_SECONDS, timeOfNote, type Peal } from './rules';

const BELLS = [churchBell, cowbell, sleighBell].map((url) => still(url, 260));
const MOUSE = { calm: still(heroDown, 220), leaping: still(heroCheer, 220) };
const PROPS = {
  beam: still(beam, 1000),
  note: still(note, 110),
  rest: still(rest, 110),
  eye: still(eye, 200),
  iris: still(iris, 84),
  finger: still(finger, 150),
  duck: still(rubber, 170),
};
const COUNT: Lettering = { size: 64, colour: '#fff' };
const STRUCK: Lettering = { size: 130, colour: '#fff' };
const [BEAM_Y, ROPE, GROUND] = [310, 150, 800];

const SIGN = { x: 140, y: 185 };

function chime(pitch: string): Sound {
  return {
    notes: [
      ...phrase('triangle', 0.1, `${pitch}5 - - -`),
      ...phrase('sine', 0.1, `${pitch}6 -`, 0.5),
    ],
  };
}

/** A place for each note. They fill as the mouse plays, and empty for the player's turn. */
function drawScore({ tune, heard, repeated, isPlayersTurn }: Peal, frame: RoundFrame): void {
  const { painter } = frame;
  const filled = isPlayersTurn ? repeated : heard;
  for (const index of tune.keys()) {
    const x = 500 + (index - (tune.length - 1) / 2) * 125;
    const beckon = isPlayersTurn && index === filled ? 1.15 + 0.08 * sway(frame, 2) : 1;
    painter.pose(index < filled ? PROPS.note : PROPS.rest, x, 195, 0, beckon);
    if (index >= filled) painter.write(index + 1, COUNT, x, 195);
  }
}

/** An eye follows the mouse while it is time to watch, and a finger takes its place for the turn. */
function drawSign({ isPlayersTurn }: Peal, mouseX: number, frame: RoundFrame): void {
  const { painter } = frame;
  if (isPlayersTurn) {
    painter.draw(PROPS.finger, 0, SIGN.x, SIGN.y + 8 * sway(frame, 2));
    return;
  }
  painter.draw(PROPS.eye, 0, SIGN.x, SIGN.y);
  painter.draw(PROPS.iris, 0, SIGN.x + (mouseX - SIGN.x) / 20, SIGN.y + 20);
}

/** The mouse runs under each bell in turn and heads it, then goes back to the middle to listen. */
function drawMouseAndSign(peal: Peal, frame: RoundFrame): void {
  const { painter, time, outcome } = frame;
  let [x, leap] = [500, 0];
  for (const [index, bell] of peal.tune.entries()) {
    const early = timeOfNote(peal, index) - time;
    for (const { id, firstX } of peal.bells)
      if (id === bell) x += (firstX - x) * ease(0.3 - early, 0.28);
    leap = Math.max(leap, 1 - (early / 0.2) ** 2);
  }
  x += (500 - x) * ease(time - endOfTune(peal), 0.3);
  if (!outcome) drawSign(peal, x, frame);
  if (outcome === 'won') leap = 0.2 * hop(frame) + 0.01;
  painter.pose(
    leap > 0 ? MOUSE.leaping : MOUSE.calm,
    x,
    GROUND - 125 * leap,
    0,
    1 - 0.08 * leap,
    1 + 0.1 * leap,
  );
}

export const view: MicrogameView<Peal> = {
  sprites: [...BELLS, ...Object.values(MOUSE), ...Object.values(PROPS)],
  sounds: {
    bell0: chime('C'),
    bell1: chime('E'),
    bell2: chime('G'),
    won: { notes: phrase('saw', 0.1, '. . C5 E5 G5 -', 0.5) },
    lost: {
      notes: [
        ...phrase('square', 0.1, '. . . C3 - - -'),
        ...phrase('triangle', 0.1, '. . boom F#3 - - -'),
      ],
    },
  },

  draw(peal, frame) {
    const { painter, time, outcome, since } = frame;
    drawScore(peal, frame);
    drawMouseAndSign(peal, frame);
    const slide = ease(time - endOfTune(peal), SWAP_SECONDS);
    for (const { id, x: lastX, firstX, rungAt } of peal.bells) {
      const x = firstX + (lastX - firstX) * slide;
      const ring = clamp(1 - (time - rungAt) / 0.5, 0, 1);
      const turn = 0.4 * ring * sway(frame, 4) + 0.02 * sway(frame, 0.7, id / 3);
      const fall = outcome === 'lost' && id === 0 ? Math.min(1, since / 0.3) ** 2 : 0;
      if (outcome === 'won')
        painter.pose(
          PROPS.duck,
          x,
          480 + 150 * ease(since - 0.1 * id, 0.25),
          Math.PI + 0.2 * sway(frame, 3, id / 3),
        );
      painter.pose(
        itemAt(BELLS, id),
        x - ROPE * Math.sin(turn) + (500 - x) * fall + 8 * Math.floor(fall) * sway(frame, 7),
        BEAM_Y + ROPE * Math.cos(turn) + 255 * fall,
        turn,
        1 + 0.2 * ring + 0.3 * fall,
      );
      if (!peal.isPlayersTurn && id === peal.tune[peal.heard - 1] && ring > 0.1)
        painter.write(peal.heard, STRUCK, x, 480);
    }
    painter.draw(PROPS.beam, 0, 500, BEAM_Y);
  },
};
