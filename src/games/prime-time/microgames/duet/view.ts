import { phrase } from '../../../../audio/notation';
import { itemAt } from '../../../../core/lists';
import { clamp } from '../../../../core/math';
import { still } from '../../../../graphics/sprites';
import shard from '../../../shared/art/shard.svg';
import fruit from '../../../shared/prizes/fruit.svg';
import peacock from '../../../shared/prizes/peacock.svg';
import viking from '../../../shared/prizes/viking.svg';
import cross from '../../art/cross.svg';
import tick from '../../art/tick.svg';
import type { Tier } from '../../rules/microgame';
import { QUAVER_SECONDS } from '../../rules/rhythm';
import { mouseOf } from '../../view/cast';
import { hertzAt, SONG_SOUNDS, sung } from '../../view/duetSongs';
import { DOT, drawDaze, STAR } from '../../view/hints';
import { ease, hop, sway, type MicrogameView, type RoundFrame } from '../../view/microgameView';
import { INK } from '../../view/paths';
import note from '../repeat/art/note.svg';
import piano from '../snip/art/piano.svg';
import whale from '../snip/art/whale.svg';
import chandelier from './art/chandelier.svg';
import diva from './art/diva.svg';
import glass from './art/glass.svg';
import mouth from './art/mouth.svg';
import grand from './art/piano.svg';
import quaverSign from './art/quaver.svg';
import rose from './art/rose.svg';
import sheet from './art/sheet.svg';
import stump from './art/stump.svg';
import { BAR, COUNT_IN, GLASSES, LINE, LINES, MOUSE, type Duet } from './rules';

const TENOR = mouseOf(240);
const HATS = [still(peacock, 190), still(viking, 230), still(fruit, 210)];
/** What the top note brings down. */
const FALLOUT = [still(chandelier, 400), still(piano, 340), still(whale, 400)];
const PROPS = {
  diva: still(diva, 500),
  mouth: still(mouth, 110),
  grand: still(grand, 440),
  glass: still(glass, 66),
  stump: still(stump, 66),
  shard: still(shard, 36),
  sheet: still(sheet, 960),
  hers: still(quaverSign, 72),
  yours: still(note, 68),
  sung: still(tick, 54),
  fluffed: still(cross, 56),
  rose: still(rose, 70),
};
const DIVA = { x: 270, y: 690 };
const STAVE = { left: 100, y: 250, quaver: 55 };

function xOf(quaver: number, line: number): number {
  return STAVE.left + STAVE.quaver * (quaver - COUNT_IN - line * LINE);
}

/** Each singer's notes lie about the middle of the stave. */
function yOf(tier: Tier, quaver: number, middle: number): number {
  return STAVE.y + 15 - clamp(130 * Math.log2(hertzAt(tier, quaver) / middle), -70, 80);
}

/** A line is turned over as the diva begins it, which leaves her bar to read the answer in. */
function drawScore({ tier, calls, notes }: Duet, { painter, time }: RoundFrame): void {
  const now = time / QUAVER_SECONDS;
  const line = clamp(Math.floor((now - COUNT_IN + 0.5) / LINE), 0, LINES - 1);
  const isOnLine = (quaver: number): boolean => Math.floor((quaver - COUNT_IN) / LINE) === line;
  painter.draw(PROPS.sheet, 0, 500, STAVE.y);
  if (line < LINES - 1) {
    const bar = STAVE.left + (BAR - 0.8) * STAVE.quaver;
    painter.fill('#20c5b530', bar, STAVE.y - 116, 958 - bar, 232);
    painter.fill(INK, bar - 3, STAVE.y - 116, 6, 232);
  }
  const x = Math.max(45, xOf(now, line));
  painter.fill('#f0384a', x - 5, STAVE.y - 116, 10, 232);
  for (const quaver of calls.filter(isOnLine)) {
    const swell = now < quaver ? 0 : 1 - ease(now - quaver, 1.5);
    painter.pose(PROPS.hers, xOf(quaver, line), yOf(tier, quaver, 470), 0, 1 + 0.5 * swell);
  }
  for (const { quaver, playedAt, isMissed } of notes.filter((one) => isOnLine(one.quaver))) {
    const [across, down] = [xOf(quaver, line), yOf(tier, quaver, 940)];
    if (playedAt === undefined)
      painter.draw(isMissed ? PROPS.fluffed : PROPS.yours, 0, across, down);
    else painter.pose(PROPS.sung, across, down, 0, 2 - ease(time - playedAt, 0.3));
  }
  // The ball comes down on every beat.
  const bounce = painter.reducesMotion ? 0 : Math.abs(Math.sin((Math.PI * now) / 2));
  painter.pose(DOT, x, STAVE.y - 130 - 36 * bounce, 0, 1.5);
}

function drawGlasses({ slips }: Duet, { painter, time }: RoundFrame): void {
  for (let index = 0; index < GLASSES; index++) {
    const x = 585 + 66 * index;
    const age = time - (slips[index] ?? Infinity);
    painter.draw(age < 0 ? PROPS.glass : PROPS.stump, 0, x, 700);
    if (age < 0 || age > 0.6) continue;
    for (let piece = -2; piece <= 2; piece++)
      painter.pose(
        PROPS.shard,
        x + 110 * piece * age,
        670 - (600 - 70 * Math.abs(piece)) * age + 1300 * age * age,
        9 * age + piece,
      );
  }
}

function drawDiva({ tier, calls }: Duet, frame: RoundFrame): void {
  const { painter, time, outcome, since } = frame;
  const sangAt =
    QUAVER_SECONDS * (calls.findLast((quaver) => quaver * QUAVER_SECONDS <= time) ?? -Infinity);
  const voice = 1 - ease(time - sangAt - 0.06, 0.4);
  const shriek = outcome === 'lost' ? ease(since, 0.15) : 0;
  const fall = outcome === 'won' ? Math.min(1, since / 0.45) ** 2 : 0;
  const squash = outcome === 'won' ? 0.32 * ease(since - 0.45, 0.1) : 0;
  const x = DIVA.x + 10 * sway(frame, 0.5) + 8 * shriek * sway(frame, 9);
  const y = DIVA.y - 16 * voice + 250 * squash;
  const tall = 1 - squash;
  if (squash > 0) painter.pose(PROPS.diva, x, y, 0, 1 + squash / 2, tall);
  else painter.draw(PROPS.diva, 0, x, y);
  const gape = Math.max(voice, 1.7 * shriek, fall / 2);
  painter.pose(PROPS.mouth, x + 10, y - 32 * tall, 0, 0.75 + 0.3 * gape, 0.28 + 0.72 * gape);
  const knock = squash / 0.32;
  painter.pose(
    itemAt(HATS, tier - 1),
    x - 210 * knock,
    y - 262 - 90 * shriek + 330 * knock,
    -1.2 * knock + 0.05 * sway(frame, 1),
    0.8,
  );
  if (outcome === 'won')
    painter.draw(itemAt(FALLOUT, tier - 1), 0, x, -150 + 530 * fall + 125 * knock);
}

function drawTenor({ tier, notes }: Duet, frame: RoundFrame): void {
  const { painter, time, outcome, since } = frame;
  if (outcome === 'lost') {
    // A gale of notes pins it to the curtain.
    const blown = ease(since - 0.1, 0.3);
    const [x, y] = [MOUSE.x + 20 * blown, MOUSE.y - 270 * blown + 90 * ease(since - 0.6, 1)];
    painter.pose(TENOR.lost, x, y, 2.7 * blown);
    drawDaze(x - 20, y + 90, 0.8, frame);
    for (let index = 0; index < 3 + 2 * tier; index++) {
      const gust = (index * 0.37 + (painter.reducesMotion ? 0 : 2 * since)) % 1;
      painter.pose(
        PROPS.hers,
        380 + 480 * gust,
        650 - gust * (110 + ((index * 97) % 330)),
        index,
        0.8 + 1.2 * gust,
      );
    }
    return;
  }
  const age =
    time - (notes.findLast(({ playedAt }) => playedAt !== undefined)?.playedAt ?? -Infinity);
  const voice = outcome ? hop(frame) : 1 - ease(age, 0.35);
  painter.pose(
    voice > 0.05 || outcome ? TENOR.won : TENOR.calm,
    MOUSE.x,
    MOUSE.y - 34 * voice,
    0.05 * sway(frame, 1),
    1,
    1 + 0.15 * voice,
  );
  if (!outcome) return;
  for (let index = 0; index < 8; index++) {
    const fall = ease(since - 0.06 * index, 0.6);
    painter.pose(
      PROPS.rose,
      570 + 55 * index,
      -80 + (index % 3 === 0 ? 830 : 980) * fall,
      index + 5 * fall,
    );
  }
}

export const view: MicrogameView<Duet> = {
  sprites: [...Object.values(TENOR), ...HATS, ...FALLOUT, ...Object.values(PROPS), DOT, STAR],
  hasOwnBand: true,
  sounds: {
    ...SONG_SOUNDS,
    count: { notes: [{ wave: 'sine', hertz: 1250, to: 900, length: 0.05 }] },
    hum: { notes: [{ wave: 'sine', hertz: 330, length: 0.08 }], level: 0.4 },
    shatter: {
      notes: [
        { wave: 'noise', hertz: 13_000, length: 0.2 },
        ...phrase('sine', 0.035, 'F#7 C#7 A7 Eb7'),
      ],
    },
    won: {
      notes: [
        { wave: 'sine', hertz: 2100, to: 500, length: 0.45, gain: 0.5 },
        { wave: 'noise', hertz: 5000, to: 200, at: 0.45, length: 0.5 },
      ],
    },
    lost: { notes: [...sung('saw', 988, 0.9), ...sung('saw', 1047, 0.9)] },
  },

  draw(state, frame) {
    if (!frame.outcome) drawScore(state, frame);
    frame.painter.draw(PROPS.grand, 0, 755, 850);
    drawGlasses(state, frame);
    drawDiva(state, frame);
    drawTenor(state, frame);
  },
};
