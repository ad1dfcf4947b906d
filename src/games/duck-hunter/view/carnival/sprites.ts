import { fading, posed, still } from '../../../../graphics/sprites';
import star from '../../../shared/art/star.svg';
import airship from '../../art/carnival/airship.svg';
import balloon from '../../art/carnival/balloon.svg';
import corkGold from '../../art/carnival/cork-gold.svg';
import corkSpent from '../../art/carnival/cork-spent.svg';
import golden0 from '../../art/carnival/golden-0.svg';
import golden1 from '../../art/carnival/golden-1.svg';
import golden2 from '../../art/carnival/golden-2.svg';
import halo from '../../art/carnival/halo.svg';
import laugh0 from '../../art/carnival/heckler-laugh-0.svg';
import laugh1 from '../../art/carnival/heckler-laugh-1.svg';
import sulk from '../../art/carnival/heckler-sulk.svg';
import watch from '../../art/carnival/heckler-watch.svg';
import kraken from '../../art/carnival/kraken.svg';
import rack from '../../art/carnival/rack.svg';
import tentacle from '../../art/carnival/tentacle.svg';
import weakPoint from '../../art/carnival/weak-point.svg';
import cork from '../../art/cork.svg';
import puff from '../../art/puff.svg';
import scrap from '../../art/scrap.svg';
import spring from '../../art/spring.svg';
import { KINDS, type Kind } from '../../rules/carnival/tuning';
import { flap, LOOKS as CLASSIC_LOOKS, pictureWidth, type Plumage } from '../sprites';
import { tumbling } from '../tumbles';

/** Its tail and its crown reach further than a rubber duck's. */
const GOLDEN_WIDTH = 1.45 * pictureWidth(KINDS.golden);

export const LOOKS: Readonly<Record<Kind, Plumage>> = {
  ...CLASSIC_LOOKS,
  golden: {
    flap: flap(GOLDEN_WIDTH, golden0, golden1, golden2),
    ticksPerPose: 4,
    debris: fading(star, 46, 3),
    tumble: tumbling(golden0, GOLDEN_WIDTH),
  },
  balloon: {
    flap: [still(balloon, pictureWidth(KINDS.balloon))],
    ticksPerPose: 1,
    debris: fading(scrap, 28, 6),
  },
  weakPoint: {
    flap: [still(weakPoint, pictureWidth(KINDS.weakPoint))],
    ticksPerPose: 1,
    debris: fading(spring, 42, 7),
  },
};

/** Its frames run from the smallest ring to the largest, and `haloFrame` picks one. */
const HALO_RADIUS = 80;
const HALO_FRAMES = 8;

export function haloFrame(radius: number): number {
  return Math.min(HALO_FRAMES - 1, Math.round((HALO_FRAMES * (radius + 8)) / HALO_RADIUS));
}

export const FAIR_PROPS = {
  halo: posed(halo, 2 * HALO_RADIUS, HALO_FRAMES, 1, (context, share) =>
    context.scale(share + 1 / HALO_FRAMES, share + 1 / HALO_FRAMES),
  ),
  glitter: fading(star, 26, 2, 0.2),
  smoke: fading(puff, 110, 1, 1.6),
  goldCork: still(corkGold, 100),
  smallGoldCork: still(corkGold, 64),
  rack: still(rack, 380),
  spentCork: still(corkSpent, 44),
  smallCork: still(cork, 22),
  smallSpentCork: still(corkSpent, 16),
  airship: still(airship, 720),
  kraken: still(kraken, 540),
  /** Its frames taper. */
  tentacle: posed(tentacle, 70, 8, 1, (context, share) =>
    context.scale(1 - share / 2, 1 - share / 2),
  ),
};

export const HECKLER = {
  watch: still(watch, 175),
  laugh: still(laugh0, 175),
  roar: still(laugh1, 175),
  sulk: still(sulk, 175),
};
