import type { Sprite } from '../../../core/view';
import { asShower, fading, spinning, still } from '../../../graphics/sprites';
import bulb from '../art/bulb.svg';
import canadian from '../../shared/cast/canadian.svg';
import clock from '../art/clock.svg';
import crown from '../art/crown.svg';
import dollar from '../art/dollar.svg';
import shades from '../art/shades.svg';
import roman from '../../shared/cast/roman.svg';
import us from '../../shared/cast/us.svg';
import { rimmed } from '../../shared/view/tints';
import { KINDS, type Kind } from '../rules/tuning';

export const COINS: Readonly<Record<Kind, Sprite>> = {
  us: spinning(us, 2 * KINDS.us.radius, '#e09a1a'),
  roman: spinning(roman, 2 * KINDS.roman.radius, '#a35d2b'),
  canadian: spinning(canadian, 2 * KINDS.canadian.radius, '#9aa7bd'),
  // It is small, and close in colour to two of the sets.
  clock: rimmed(spinning(clock, 2 * KINDS.clock.radius, '#13877d'), '#2a0f3d'),
};

export const DOLLAR = asShower(fading(dollar, 34));
export const CROWN = still(crown, 'mascot');
export const SHADES = still(shades, 'mascot');
export const BULB = still(bulb, 64);
export const GLINT = fading(bulb, 44, 0, 1.8);
