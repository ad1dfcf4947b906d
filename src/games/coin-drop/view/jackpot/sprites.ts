import type { Sprite } from '../../../../core/view';
import { bouncing, facing, fading, posed, still } from '../../../../graphics/sprites';
import smoke from '../../../shared/cast/smoke.svg';
import spark from '../../../shared/cast/spark.svg';
import arrows from '../../art/jackpot/arrows.svg';
import bag from '../../art/jackpot/bag.svg';
import bead from '../../art/jackpot/bead.svg';
import cannon from '../../art/jackpot/cannon.svg';
import fan from '../../art/jackpot/fan.svg';
import footlights from '../../art/jackpot/footlights.svg';
import gust from '../../art/jackpot/gust.svg';
import link from '../../art/jackpot/link.svg';
import padlock from '../../art/jackpot/padlock.svg';
import peg from '../../art/jackpot/peg.svg';
import shadow from '../../art/jackpot/shadow.svg';
import spotlight from '../../art/jackpot/spotlight.svg';
import sunglasses from '../../art/jackpot/sunglasses.svg';
import warning from '../../art/jackpot/warning.svg';
import bags from '../../art/jackpot/twist-bags.svg';
import blackout from '../../art/jackpot/twist-blackout.svg';
import chain from '../../art/jackpot/twist-chain.svg';
import flip from '../../art/jackpot/twist-flip.svg';
import fountain from '../../art/jackpot/twist-fountain.svg';
import guards from '../../art/jackpot/twist-guards.svg';
import pegs from '../../art/jackpot/twist-pegs.svg';
import wind from '../../art/jackpot/twist-wind.svg';
import { KINDS, type Twist } from '../../rules/jackpot/tuning';
import { SPOTLIGHT_RADIUS } from '../../rules/jackpot/twists/blackout';

function swaying(url: string, width: number): Sprite {
  return posed(url, width, 16, 1.2, (context, share) =>
    context.rotate(0.18 * Math.sin(share * 2 * Math.PI)),
  );
}

/** Its frames make `part` of a turn, after which it looks as it did. */
function revolving(url: string, width: number, frames: number, part: number): Sprite {
  return posed(url, width, frames, 1, (context, share) =>
    context.rotate(share * part * 2 * Math.PI),
  );
}

export const PLAQUES: Readonly<Record<Twist, Sprite>> = {
  wind: still(wind, 116),
  blackout: still(blackout, 116),
  bags: still(bags, 116),
  flip: still(flip, 116),
  fountain: still(fountain, 116),
  guards: still(guards, 116),
  chain: still(chain, 116),
  pegs: still(pegs, 116),
};

export const PROPS = {
  bag: swaying(bag, 2.2 * KINDS.bag.radius),
  link: swaying(link, 2.2 * KINDS.link.radius),
  padlock: still(padlock, 2 * KINDS.link.radius),
  bead: still(bead, 18),
  smallArrows: revolving(arrows, 2.9 * KINDS.us.radius, 12, 1 / 2),
  largeArrows: revolving(arrows, 2.7 * KINDS.canadian.radius, 12, 1 / 2),
  smallWarning: still(warning, 3.2 * KINDS.roman.radius),
  largeWarning: still(warning, 3.1 * KINDS.us.radius),
  sunglasses: still(sunglasses, 2 * KINDS.canadian.radius),
  shadow: still(shadow, 90),
  spotlight: still(spotlight, 2.1 * SPOTLIGHT_RADIUS),
  footlights: still(footlights, 32),
  peg: still(peg, 52),
  fan: revolving(fan, 230, 6, 1 / 4),
  gust: facing(gust, 200),
  cannon: bouncing(cannon, 150),
  smoke: fading(smoke, 70, 1, 1.6),
  spark: fading(spark, 34),
  brokenLink: fading(padlock, 46, 4),
} as const satisfies Record<string, Sprite>;
