import { phrase } from '../../../../audio/notation';
import { inCharacter, still } from '../../../../graphics/sprites';
import catCrouch from '../../../shared/cast/cat-crouch.svg';
import catSit from '../../../shared/cast/cat-sit.svg';
import heroCheer from '../../../shared/cast/hero-cheer.svg';
import heroDazed from '../../../shared/cast/hero-dazed.svg';
import heroSide from '../../../shared/cast/hero-side-0.svg';
import rubber from '../../../shared/cast/rubber-1.svg';
import pie from '../balance/art/pie.svg';
import fish from '../cross/art/fish.svg';
import { byTier } from '../../rules/parts';
import { ease, hop, sway, type MicrogameView } from '../../view/microgameView';
import hat from '../../../shared/cast/cowboy-hat.svg';
import lampGo from './art/lamp-go.svg';
import lampWait from './art/lamp-wait.svg';
import pistol from '../../../shared/cast/pistol.svg';
import plunger from '../../../shared/cast/plunger.svg';
import { FEINT_SECONDS, feintAt, type Duel } from './rules';

const MOUSE = {
  calm: inCharacter(still(heroSide, 300)),
  won: inCharacter(still(heroCheer, 300)),
  lost: inCharacter(still(heroDazed, 300)),
};
const CAT = { calm: still(catSit, 340), beaten: still(catCrouch, 340) };
const PROPS = {
  hat: still(hat, 210),
  pistol: still(pistol, 130),
  plunger: still(plunger, 130),
  pie: still(pie, 230),
  fish: still(fish, 260),
  duck: still(rubber, 200),
  wait: still(lampWait, 330),
  go: still(lampGo, 330),
};
const [MOUSE_X, CAT_X, GROUND] = [200, 800, 740];

export const view: MicrogameView<Duel> = {
  sprites: [MOUSE, CAT, PROPS].flatMap((set) => Object.values(set)),
  sounds: {
    signal: { notes: phrase('square', 0.1, 'E6 - -') },
    quack: { notes: [{ wave: 'saw', hertz: 520, to: 330, length: 0.16 }] },
    won: { notes: [{ wave: 'sine', hertz: 600, to: 90, length: 0.14 }] },
    lost: { notes: [{ wave: 'sine', hertz: 400, to: 70, length: 0.2 }] },
  },

  draw(duel, frame) {
    const { painter, tier, time, outcome, since } = frame;
    const feint = outcome ? undefined : feintAt(duel, time);
    if (feint !== undefined)
      painter.draw(
        PROPS.duck,
        0,
        500,
        330 - 190 * Math.sin(((time - feint) / FEINT_SECONDS) * Math.PI),
      );
    painter.draw(duel.isSignalled ? PROPS.go : PROPS.wait, 0, 500, 440);

    // The loser gets it on the nose, and its hat flies off. Fire too soon, and yours just droops.
    const flight = outcome ? Math.min(1, since / 0.18) : 0;
    const blown = outcome ? ease(since - 0.18, 0.7) : 0;
    const [mouseBlown, catBlown] = outcome === 'won' ? [0, blown] : [blown, 0];
    const tremble = outcome ? 0 : 3 * sway(frame, 6);
    const leap = outcome === 'won' ? 50 * hop(frame) : 0;
    painter.draw(
      outcome && flight === 1 ? MOUSE[outcome] : MOUSE.calm,
      0,
      MOUSE_X + tremble,
      GROUND - leap,
    );
    painter.pose(catBlown > 0 ? CAT.beaten : CAT.calm, CAT_X, GROUND - 20, 0, -1);
    painter.pose(
      PROPS.hat,
      MOUSE_X + 10 - 130 * mouseBlown,
      GROUND - 135 - leap - 260 * mouseBlown,
      -3 * mouseBlown,
      0.85,
    );
    painter.pose(
      PROPS.hat,
      CAT_X - 25 + 130 * catBlown,
      GROUND - 180 - 260 * catBlown,
      3 * catBlown,
      -1,
    );
    const droop = duel.wasEarly ? ease(since, 0.4) * 1.2 : 0;
    painter.pose(
      PROPS.pistol,
      MOUSE_X + 115,
      GROUND + 45,
      outcome && outcome !== 'lost' ? -0.3 * (1 - blown) : droop,
    );
    if (catBlown === 0) painter.pose(PROPS.pistol, CAT_X - 135, GROUND + 45, 0, -1);
    if (!outcome) return;
    // A dart quivers, a pie slides off, and a fish hangs on and thrashes.
    const shot = byTier(tier, PROPS.plunger, PROPS.pie, PROPS.fish);
    const turn = byTier(tier, 0, Math.PI / 2, 0) + byTier(tier, 0.1, 0, 0.35) * sway(frame, 5);
    const slide = tier === 2 ? 70 * since * since : 0;
    const short = byTier(tier, 0, 0, 70);
    if (outcome === 'won')
      painter.pose(shot, 370 + flight * (310 - short), GROUND + 30 + slide, turn);
    else painter.pose(shot, 620 - flight * (340 - short), GROUND - 10 + slide, -turn, -1);
  },
};
