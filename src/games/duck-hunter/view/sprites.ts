import type { Sprite } from '../../../core/view';
import { asShower, facing, fading, still } from '../../../graphics/sprites';
import decoy0 from '../../shared/cast/decoy-0.svg';
import decoy1 from '../../shared/cast/decoy-1.svg';
import decoy2 from '../../shared/cast/decoy-2.svg';
import feather from '../../shared/cast/feather.svg';
import origami0 from '../../shared/cast/origami-0.svg';
import origami1 from '../../shared/cast/origami-1.svg';
import origami2 from '../../shared/cast/origami-2.svg';
import rubber0 from '../../shared/cast/rubber-0.svg';
import rubber1 from '../../shared/cast/rubber-1.svg';
import rubber2 from '../../shared/cast/rubber-2.svg';
import tin0 from '../../shared/cast/tin-0.svg';
import tin1 from '../../shared/cast/tin-1.svg';
import tin2 from '../../shared/cast/tin-2.svg';
import puff from '../art/puff.svg';
import reeds from '../art/reeds.svg';
import scrap from '../art/scrap.svg';
import spring from '../art/spring.svg';
import warning from '../art/warning.svg';
import waveBack from '../art/wave-back.svg';
import waveFront from '../art/wave-front.svg';
import { KINDS, type Kind } from '../rules/tuning';
import { tumbling } from './tumbles';

export interface Plumage {
  /** Wings up, level, down, and level again. */
  flap: readonly Sprite[];
  ticksPerPose: number;
  debris: Sprite;
  /** What falls to the water once it is hit. */
  tumble?: Sprite;
}

/** The body fills seven eighths of its picture. */
export function pictureWidth({ radius }: { radius: number }): number {
  return (2 * radius * 8) / 7;
}

export function flap(width: number, up: string, level: string, down: string): Sprite[] {
  const middle = facing(level, width);
  return [facing(up, width), middle, facing(down, width), middle];
}

export function spritesIn({ flap: poses, debris, tumble }: Plumage): Sprite[] {
  return [...new Set(poses), debris, ...(tumble ? [tumble] : [])];
}

export const LOOKS: Readonly<Record<Kind, Plumage>> = {
  large: {
    flap: flap(pictureWidth(KINDS.large), rubber0, rubber1, rubber2),
    ticksPerPose: 4,
    debris: asShower(fading(feather, 42, 4)),
    tumble: tumbling(rubber0, pictureWidth(KINDS.large)),
  },
  medium: {
    flap: flap(pictureWidth(KINDS.medium), tin0, tin1, tin2),
    ticksPerPose: 9,
    debris: asShower(fading(spring, 38, 7)),
    tumble: tumbling(tin0, pictureWidth(KINDS.medium)),
  },
  small: {
    flap: flap(pictureWidth(KINDS.small), origami0, origami1, origami2),
    ticksPerPose: 6,
    debris: asShower(fading(scrap, 32, 6)),
    tumble: tumbling(origami0, pictureWidth(KINDS.small)),
  },
  decoy: {
    flap: flap(pictureWidth(KINDS.decoy), decoy0, decoy1, decoy2),
    ticksPerPose: 14,
    debris: fading(puff, 62, 1, 1.5),
  },
};

export const PROPS = {
  puff: fading(puff, 40, 1, 1.5),
  warning: still(warning, 56),
  waveBack: still(waveBack, 1250),
  waveFront: still(waveFront, 1250),
  reeds: facing(reeds, 150),
};
