import { still } from '../../../../graphics/sprites';
import { phrase } from '../../../../audio/notation';
import arrow from '../escape/art/arrow.svg';
import burrow from '../../../shared/cast/burrow.svg';
import beam from './art/beam.svg';
import cheese from '../../../shared/cast/cheese.svg';
import eye from '../../../shared/cast/sleeper-eye.svg';
import lampGo from './art/lamp-go.svg';
import lampStop from './art/lamp-stop.svg';
import lampWary from './art/lamp-wary.svg';
import signal from './art/signal.svg';
import sleeper from '../../../shared/cast/sleeper.svg';
import snore from '../../../shared/cast/snore.svg';
import rubber from '../../../shared/cast/rubber-1.svg';
import cap from '../guard/art/cap.svg';
import { dropOn, rain, scatter } from '../../view/gags';
import { ease, hop, sway, type MicrogameView, type RoundFrame } from '../../view/microgameView';
import { drawRunner, runnerSprites } from '../../view/runner';
import { FLOOR, type Sneak } from './rules';

const MOUSE = runnerSprites(200);
const PROPS = {
  cat: still(sleeper, 600),
  kitten: still(sleeper, 170),
  nightcap: still(cap, 220),
  duck: still(rubber, 170),
  eye: still(eye, 96),
  snore: still(snore, 90),
  beam: still(beam, 1000),
  cheese: still(cheese, 190),
  burrow: still(burrow, 200),
  arrow: still(arrow, 90),
  signal: still(signal, 170),
};
const LAMPS = {
  asleep: still(lampGo, 220),
  stirring: still(lampWary, 220),
  watching: still(lampStop, 220),
};
const SIGNAL = { x: 105, y: 450, stopY: 318, goY: 462 };
const CAT = { x: 500, y: 450 };
const LIFT = 60;

function drawCat({ mouse, mood, moodBegan }: Sneak, frame: RoundFrame): void {
  const { painter, time, outcome, since } = frame;
  const flop = outcome === 'lost' ? Math.min(1, since / 0.35) : 0;
  const fright = outcome === 'won' ? ease(since - 0.1, 0.3) : 0;
  const isStaring = outcome ? flop < 1 : mood === 'watching';
  const stir = !outcome && mood === 'stirring' ? ease(time - moodBegan, 0.15) : 0;
  const x = CAT.x + (mouse.x - CAT.x) * flop + 5 * stir * sway(frame, 9);
  const y = CAT.y + flop * (170 - 700 * (1 - flop)) - 290 * fright - 22 * (isStaring ? 1 : stir);
  const breath = isStaring || stir > 0 ? 0 : sway(frame, 0.9);
  painter.pose(PROPS.cat, x, y - 4 * breath, 0, 1, 1 + 0.025 * breath);
  if (isStaring || stir > 0)
    painter.pose(PROPS.eye, x - 68, y + 30, 0, 1, isStaring ? 1.2 : 0.75 * stir);
  if (isStaring) painter.pose(PROPS.eye, x + 68, y + 30, 0, -1, 1.2);
  if (isStaring || stir > 0) return;
  for (let index = 0; index < 3; index++) {
    const rise = (index / 3 + 0.2 + (painter.reducesMotion ? 0 : time * 0.6)) % 1;
    painter.pose(
      PROPS.snore,
      x - 110 - 110 * rise,
      y - 130 - 170 * rise,
      -0.2,
      0.5 + rise,
      0.5 + rise,
      8 * (1 - rise),
    );
  }
}

/** At the second tier it was lying on its kittens, and at the third the attic is full of cheese. */
function drawAftermath({ mouse }: Sneak, frame: RoundFrame): void {
  const { tier, outcome } = frame;
  if (outcome === 'won' && tier === 2) scatter(PROPS.kitten, CAT.x, 640, 0.2, frame);
  if (outcome === 'won' && tier === 3) rain(PROPS.cheese, 0.25, frame);
  if (outcome !== 'lost') return;
  if (tier === 2)
    for (const place of [0, 1, 2])
      dropOn(PROPS.kitten, mouse.x, 450 - 80 * place, 0.35 + 0.12 * place, frame);
  if (tier === 3) {
    dropOn(PROPS.nightcap, mouse.x, 490, 0.35, frame);
    dropOn(PROPS.duck, mouse.x + (mouse.x < 500 ? 230 : -230), 720, 0.55, frame);
  }
}

export const view: MicrogameView<Sneak> = {
  sprites: [MOUSE, PROPS, LAMPS].flatMap((set) => Object.values(set)),
  sounds: {
    asleep: { notes: [{ wave: 'saw', hertz: 70, to: 110, length: 0.35 }] },
    stirring: { notes: [{ wave: 'saw', hertz: 450, to: 900, length: 0.3 }] },
    watching: { notes: phrase('square', 0.06, 'Eb4 A4 -') },
    cheese: { notes: phrase('triangle', 0.05, 'C6 E6 G6') },
    won: { notes: [{ wave: 'saw', hertz: 500, to: 1600, at: 0.1, length: 0.3 }] },
    lost: { notes: phrase('saw', 0.11, '. . . boom . D2 E2 -') },
  },

  draw(state, frame) {
    const { mouse, mood, moodBegan, isRoundTrip, hasCheese } = state;
    const { painter, time, fraction, outcome, since } = frame;
    // The cat's gaze creeps out as it stirs, so the warning is seen without looking up.
    const gaze = mood === 'watching' ? 1 : 0.75 * ease(time - moodBegan, 1.2);
    if (!outcome && mood !== 'asleep')
      painter.pose(PROPS.beam, 500, 480 + 220 * gaze, 0, gaze, gaze, gaze + 0.2);
    // Its arrow points the way to go.
    const lit = outcome === 'lost' ? 'watching' : mood;
    const way = lit === 'asleep' && hasCheese && isRoundTrip ? -1 : 1;
    painter.draw(PROPS.signal, 0, SIGNAL.x, SIGNAL.y);
    painter.pose(LAMPS[lit], SIGNAL.x, lit === 'asleep' ? SIGNAL.goY : SIGNAL.stopY, 0, way);
    if (isRoundTrip) painter.draw(PROPS.burrow, 0, 95, FLOOR.y - 70);
    if (!hasCheese) painter.draw(PROPS.cheese, 0, 870, FLOOR.y - 30);
    if (!outcome) painter.draw(PROPS.arrow, 0, hasCheese ? 95 : 870, 640 + 10 * sway(frame, 2));

    const x = mouse.x + mouse.vx * fraction;
    const leap = outcome === 'won' ? 50 * hop(frame) : 0;
    if (outcome === 'won') painter.draw(MOUSE.won, 0, x, FLOOR.y - LIFT - leap);
    else if (outcome && since > 0.35) painter.pose(MOUSE.lost, x, FLOOR.y, 0, 1.4, 0.55);
    else drawRunner(MOUSE, mouse, LIFT, frame);
    if (hasCheese) painter.pose(PROPS.cheese, x, FLOOR.y - 195 - 1.4 * leap, -0.02 * mouse.vx, 0.8);
    drawCat(state, frame);
    drawAftermath(state, frame);
  },
};
