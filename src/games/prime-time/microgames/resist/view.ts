import { phrase } from '../../../../audio/notation';
import { spinning, still } from '../../../../graphics/sprites';
import blast from '../../../shared/cast/blast.svg';
import explosive from '../../../shared/cast/explosive.svg';
import pigCalm from '../../../shared/cast/pig-calm.svg';
import pigHappy from '../../../shared/cast/pig-happy.svg';
import pigHurt from '../../../shared/cast/pig-hurt.svg';
import us from '../../../shared/cast/us.svg';
import flower from '../defuse/art/flower.svg';
import drop from '../shelter/art/drop.svg';
import umbrella from '../shelter/art/umbrella.svg';
import { byTier } from '../../rules/parts';
import { beamUp, popUp, SAUCER, scatter } from '../../view/gags';
import { ease, hop, sway, type MicrogameView } from '../../view/microgameView';
import burst from '../draw/art/lamp-go.svg';
import button from './art/button.svg';
import face from './art/face.svg';
import glove from './art/glove.svg';
import handsOff from './art/hands-off.svg';
import plinth from './art/plinth.svg';
import type { Temptation } from './rules';

const PIG = { calm: still(pigCalm, 250), won: still(pigHappy, 250), lost: still(pigHurt, 250) };
const PROPS = {
  plinth: still(plinth, 860),
  button: still(button, 460),
  face: still(face, 280),
  sign: still(handsOff, 300),
  glove: still(glove, 150),
  coin: spinning(us, 170, '#e09a1a'),
  signal: still(burst, 330),
  dynamite: still(explosive, 270),
  blast: still(blast, 560),
  tear: still(drop, 50),
  umbrella: still(umbrella, 230),
  flower: still(flower, 190),
  saucer: SAUCER,
};
const [BUTTON_X, BUTTON_FOOT, PIG_X] = [340, 770, 820];

export const view: MicrogameView<Temptation> = {
  sprites: [PIG, PROPS].flatMap((set) => Object.values(set)),
  sounds: {
    beg: {
      notes: [
        { wave: 'sine', hertz: 600, to: 950, length: 0.25 },
        { wave: 'sine', hertz: 950, to: 700, at: 0.3, length: 0.3 },
      ],
    },
    finger: { notes: phrase('triangle', 0.09, 'G5 . G5 . C6') },
    coin: { notes: phrase('square', 0.05, 'G5 C6 - -') },
    signal: { notes: phrase('square', 0.1, 'E6 - -') },
    won: { notes: [{ wave: 'saw', hertz: 220, to: 55, length: 0.6 }] },
    lost: {
      notes: [
        { wave: 'noise', hertz: 900, to: 100, length: 0.6 },
        { wave: 'sine', hertz: 300, to: 1800, length: 0.7 },
      ],
    },
  },

  draw({ lure, luredAt }, frame) {
    const { painter, tier, time, outcome, since } = frame;
    const shown = outcome ? undefined : lure;
    const pop = ease(time - luredAt, 0.15);
    // Won, the button sags in a sulk. Lost, it is down, and the pig is up.
    const sag = outcome ? ease(since, outcome === 'won' ? 0.6 : 0.08) : 0;
    const eager = outcome ? 0 : 0.06 * sway(frame, lure === 'beg' ? 1.5 : 2.5);
    const height = 1 + eager - 0.55 * sag;
    const width = 1 - eager + (outcome === 'won' ? 0.25 * sag : 0);
    if (shown === 'signal') painter.pose(PROPS.signal, BUTTON_X, 520 - 160 * pop, 0, pop);
    painter.draw(PROPS.plinth, 0, 480, 830);
    painter.pose(PROPS.button, BUTTON_X, BUTTON_FOOT - 130 * height, 0, width, height);
    painter.pose(
      PROPS.face,
      BUTTON_X + 150 * eager,
      BUTTON_FOOT - 115 * height,
      outcome === 'won' ? 0.15 * sag : eager,
      width,
      height,
    );
    // The sign stays in view, but a lure shoves it aside.
    const shove = lure === 'beg' ? 0 : 1;
    painter.pose(
      PROPS.sign,
      BUTTON_X + 300 * shove,
      320 - 20 * shove,
      0.2 * shove,
      1 - 0.3 * shove,
    );
    if (shown === 'finger')
      painter.pose(PROPS.glove, BUTTON_X, 100 + 270 * pop + 35 * sway(frame, 2.5), Math.PI, 1.3);
    if (shown === 'coin')
      painter.draw(PROPS.coin, Math.floor(12 + time * 20), BUTTON_X, 540 - 130 * pop + 300 * eager);

    // Its sulk grows to a tantrum, and at last it has itself pressed, to no great effect.
    if (outcome === 'won' && tier === 2)
      for (const at of [0.1, 0.4]) scatter(PROPS.tear, BUTTON_X, 690, at, frame);
    if (outcome === 'won' && tier === 3) {
      painter.pose(PROPS.glove, BUTTON_X, 200 + 320 * sag, Math.PI, 1.3);
      popUp(PROPS.flower, PIG_X - 150, 640, 0.45, frame);
    }

    if (outcome === 'lost') {
      const rise = ease(since, 0.9);
      painter.pose(PROPS.blast, PIG_X - 20, 720, 0, 0.4 + 0.6 * ease(since, 0.2));
      const [x, y] = [PIG_X - 60 * rise, 590 - byTier(tier, 430, 250, 300) * rise];
      if (tier === 2) popUp(PROPS.umbrella, x, y - 140, 0.4, frame);
      if (tier === 3) beamUp(PIG_X - 60, 110, 420, frame);
      painter.pose(PIG.lost, x, y, byTier(tier, 7, 2 * Math.PI, 9.5) * rise, 1 - 0.4 * rise);
    } else {
      painter.draw(PROPS.dynamite, 0, PIG_X, 790);
      painter.pose(
        PIG[outcome ?? 'calm'],
        PIG_X + 10,
        615 - (outcome ? 40 * hop(frame) : 0),
        0.03 * sway(frame, outcome ? 0 : 5),
      );
    }
  },
};
