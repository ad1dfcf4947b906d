// Where a hat and a costume sit on each picture of the cast.
import { itemAt } from '../core/lists';
import type { Outfit } from '../core/outfit';
import type { Layer } from '../core/view';
import ghost from '../graphics/art/ghost.svg';
import { prizePicture } from './prizePictures';
import catSit from './shared/cast/cat-sit.svg';
import catWalk1 from './shared/cast/cat-walk-1.svg';
import catWalk2 from './shared/cast/cat-walk-2.svg';
import cheer from './shared/cast/hero-cheer.svg';
import dazed from './shared/cast/hero-dazed.svg';
import down0 from './shared/cast/hero-down-0.svg';
import down1 from './shared/cast/hero-down-1.svg';
import down2 from './shared/cast/hero-down-2.svg';
import side0 from './shared/cast/hero-side-0.svg';
import side1 from './shared/cast/hero-side-1.svg';
import side2 from './shared/cast/hero-side-2.svg';
import up0 from './shared/cast/hero-up-0.svg';
import up1 from './shared/cast/hero-up-1.svg';
import up2 from './shared/cast/hero-up-2.svg';
import origami0 from './shared/cast/origami-0.svg';
import origami1 from './shared/cast/origami-1.svg';
import origami2 from './shared/cast/origami-2.svg';
import pigCalm from './shared/cast/pig-calm.svg';
import pigHappy from './shared/cast/pig-happy.svg';
import pigHurt from './shared/cast/pig-hurt.svg';
import roman from './shared/cast/roman.svg';
import rubber0 from './shared/cast/rubber-0.svg';
import rubber1 from './shared/cast/rubber-1.svg';
import rubber2 from './shared/cast/rubber-2.svg';
import spike from './shared/cast/spike.svg';
import tin0 from './shared/cast/tin-0.svg';
import tin1 from './shared/cast/tin-1.svg';
import tin2 from './shared/cast/tin-2.svg';

/** In the pixels of the figure's own picture, with the turn in degrees. */
type Spot = readonly [x: number, y: number, width: number, turn: number];

interface Figure {
  size: readonly [width: number, height: number];
  /** The middle of a hat's brim. */
  head: Spot;
  /** The middle of a costume that spreads out behind it. */
  wings: Spot;
  /** The middle of one that hangs from its shoulders. */
  cloak: Spot;
  /** Where a cape lies over a back that is level, and seen from the side. */
  blanket?: Spot;
  /** Its back is in view, so what hangs there is in front. */
  showsBack?: boolean;
}

const HANGING_COSTUMES = new Set(['cape', 'jetpack']);
/** How far a hat's brim is below the middle of its picture, as a share of its width. */
const BRIM = 38 / 120;

const PIG: Figure = {
  size: [240, 200],
  head: [72, 43, 128, -14],
  wings: [160, 34, 184, 20],
  cloak: [172, 52, 156, -74],
  blanket: [162, 80, 136, -34],
};
const FACING: Figure = {
  size: [128, 128],
  head: [64, 32, 90, 0],
  wings: [64, 66, 168, 0],
  cloak: [64, 82, 122, 0],
};
const AWAY: Figure = { ...FACING, cloak: [64, 98, 88, 0], showsBack: true };
const SIDEWAYS: Figure = {
  size: [128, 128],
  head: [69, 31, 84, 8],
  wings: [34, 64, 132, -24],
  cloak: [22, 82, 92, 70],
};
const DUCK: Figure = {
  size: [160, 160],
  head: [96, 21, 90, 2],
  wings: [46, 54, 150, -26],
  cloak: [38, 78, 112, 76],
  blanket: [52, 98, 92, 46],
};
const CAT: Figure = {
  size: [128, 128],
  head: [84, 24, 76, 3],
  wings: [60, 62, 150, -12],
  cloak: [40, 70, 104, 60],
};
const DISC: Figure = {
  size: [160, 160],
  head: [80, 28, 112, 0],
  wings: [80, 66, 250, 0],
  cloak: [80, 110, 190, 0],
};

const PIGS = [pigCalm, pigHappy, pigHurt];
/** For each pose, the mouse's pictures: standing, in each stride, happy and hurt. */
const MOUSE_POSES = [
  [down0, side0, up0],
  [down1, side1, up1],
  [down2, side2, up2],
  [cheer],
  [dazed],
];
/** Those who can be played as, in the same poses. */
const STAND_INS: Readonly<Record<string, readonly string[]>> = {
  pig: [pigCalm, pigCalm, pigCalm, pigHappy, pigHurt],
  rubber: [rubber1, rubber0, rubber2, rubber0, rubber2],
  tin: [tin1, tin0, tin2, tin0, tin2],
  origami: [origami1, origami0, origami2, origami0, origami2],
};
/** They waddle, look up in joy, and keel over. In degrees. */
const TILTS = [0, -7, 7, -12, -38];

const all = (pictures: readonly string[], figure: Figure): [string, Figure][] =>
  pictures.map((picture) => [picture, figure]);

const FIGURES = new Map<string, Figure>([
  ...all(PIGS, PIG),
  ...all([down0, cheer], FACING),
  [down1, { ...FACING, head: [60, 32, 90, -5] }],
  [down2, { ...FACING, head: [68, 32, 90, 5] }],
  [
    dazed,
    { ...FACING, head: [56, 46, 86, -22], wings: [64, 74, 168, -8], cloak: [64, 86, 122, 0] },
  ],
  [up0, AWAY],
  [up1, { ...AWAY, head: [60, 32, 90, -5] }],
  [up2, { ...AWAY, head: [68, 32, 90, 5] }],
  [side0, SIDEWAYS],
  [side1, { ...SIDEWAYS, head: [75, 30, 84, 13], cloak: [22, 78, 92, 80] }],
  [side2, { ...SIDEWAYS, head: [72, 31, 84, 10] }],
  ...all([rubber0, rubber1, rubber2], DUCK),
  ...all([tin0, tin1, tin2], {
    ...DUCK,
    head: [115, 17, 76, 4],
    wings: [58, 52, 140, -20],
    cloak: [44, 70, 112, 78],
    blanket: [72, 88, 88, 52],
  }),
  ...all([origami0, origami1, origami2], {
    ...DUCK,
    head: [116, 21, 68, 2],
    wings: [56, 62, 150, -20],
    cloak: [44, 74, 112, 76],
    blanket: [78, 92, 88, 40],
  }),
  [catSit, CAT],
  ...all([catWalk1, catWalk2], { ...CAT, head: [90, 37, 74, 3] }),
  [spike, DISC],
  [
    roman,
    {
      size: [200, 200],
      head: [96, 20, 150, -6],
      wings: [100, 80, 330, 0],
      cloak: [100, 140, 260, 0],
    },
  ],
  [
    ghost,
    { size: [96, 96], head: [48, 14, 70, 0], wings: [48, 44, 140, 0], cloak: [48, 68, 104, 0] },
  ],
]);

const radians = (degrees: number): number => (degrees * Math.PI) / 180;
const poseOf = (picture: string): number => MOUSE_POSES.findIndex((pose) => pose.includes(picture));

/** The pig or the mouse. */
export function isHost(picture: string): boolean {
  return PIGS.includes(picture) || poseOf(picture) >= 0;
}

export function picturesOfCharacter(id: string): readonly string[] {
  return STAND_INS[id] ?? [];
}

/** A layer that is measured by `parent`, as whatever holds the parent measures it. */
function within(parent: Layer, layer: Layer): Layer {
  const side = parent.isMirrored ? -1 : 1;
  const [x, y] = [side * layer.x * parent.width, layer.y * parent.width];
  const [cos, sin] = [Math.cos(parent.turn), Math.sin(parent.turn)];
  return {
    url: layer.url,
    x: parent.x + x * cos - y * sin,
    y: parent.y + x * sin + y * cos,
    width: layer.width * parent.width,
    height: layer.height * parent.width,
    turn: parent.turn + side * layer.turn,
    isMirrored: parent.isMirrored !== layer.isMirrored,
  };
}

function square(url: string, x: number, y: number, width: number, turn = 0): Layer {
  return { url, x, y, width, height: width, turn: radians(turn), isMirrored: false };
}

function dressFigure(picture: string, figure: Figure, { hat, costume }: Outfit): Layer[] {
  const [across, down] = figure.size;
  const put = (id: string, [x, y, width, turn]: Spot): Layer =>
    square(
      prizePicture(id),
      (x - across / 2) / across,
      (y - down / 2) / across,
      width / across,
      turn,
    );
  const layers = [{ ...square(picture, 0, 0, 1), height: down / across }];
  if (costume === 'cape' && figure.blanket) layers.push(put(costume, figure.blanket));
  else if (costume && !HANGING_COSTUMES.has(costume)) layers.unshift(put(costume, figure.wings));
  else if (costume) layers[figure.showsBack ? 'push' : 'unshift'](put(costume, figure.cloak));
  if (hat) layers.push(within(put(hat, figure.head), square(prizePicture(hat), 0, -BRIM, 1)));
  return layers;
}

/**
 * A picture of the cast in an outfit, from the back to the front. A `character` stands in for the
 * mouse. There are none where the outfit changes nothing.
 */
export function layersOf(picture: string, outfit: Outfit): Layer[] | undefined {
  const pose = poseOf(picture);
  const standIn = picturesOfCharacter(outfit.character ?? '')[pose];
  const figure = FIGURES.get(standIn ?? picture);
  if (!figure || !(standIn ?? outfit.hat ?? outfit.costume)) return undefined;
  if (!standIn) return dressFigure(picture, figure, outfit);
  // It fills the mouse's place, and faces right as the mouse does.
  const isPig = figure === PIG;
  const place = {
    ...square(standIn, 0, isPig ? 0.06 : 0.03, isPig ? 0.96 : 0.92, itemAt(TILTS, pose)),
    isMirrored: isPig,
  };
  return dressFigure(standIn, figure, outfit).map((layer) => within(place, layer));
}
