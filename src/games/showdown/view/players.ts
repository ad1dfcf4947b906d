import type { Point } from '../../../core/geometry';
import { itemAt } from '../../../core/lists';
import type { Lettering, Painter, Sprite } from '../../../core/view';
import { still } from '../../../graphics/sprites';
import heroCheer from '../../shared/cast/hero-cheer.svg';
import heroDazed from '../../shared/cast/hero-dazed.svg';
import heroSide0 from '../../shared/cast/hero-side-0.svg';
import heroSide1 from '../../shared/cast/hero-side-1.svg';
import pigCalm from '../../shared/cast/pig-calm.svg';
import pigHappy from '../../shared/cast/pig-happy.svg';
import pigHurt from '../../shared/cast/pig-hurt.svg';
import rubber0 from '../../shared/cast/rubber-0.svg';
import rubber1 from '../../shared/cast/rubber-1.svg';
import rubber2 from '../../shared/cast/rubber-2.svg';
import spark from '../../shared/cast/spark.svg';
import tin0 from '../../shared/cast/tin-0.svg';
import tin1 from '../../shared/cast/tin-1.svg';
import tin2 from '../../shared/cast/tin-2.svg';
import { dressed } from '../../shared/view/dressed';
import { rimmed } from '../../shared/view/tints';
import clover from '../art/clover.svg';
import { SEAT_LOOKS } from '../seats';
import type { Frame } from './contestView';

export type Mood = 'calm' | 'busy' | 'glad' | 'hurt';

/** `x` and `y` are the character's centre. */
export interface Pose extends Point {
  /** Its width and height: from 110, to be found on a phone, up to 240. */
  size: number;
  /** Once the contest is over, winners are glad and those behind them hurt, whatever this says. */
  mood?: Mood;
  /** 1 faces right, and -1 left. */
  facing?: number;
  turn?: number;
  /** Above 0 it is flattened on its feet, and below 0 stretched. */
  squash?: number;
  alpha?: number;
  /** For a contest that draws the badge elsewhere, with `drawBadge`. */
  hasBadge?: boolean;
}

const BAKED_SIZE = 220;
const BADGE_SIZE = 110;

/** By seat. The pig is drawn facing left. */
const CAST = [
  { calm: pigCalm, busy: pigCalm, glad: pigHappy, hurt: pigHurt, faces: -1 },
  { calm: heroSide0, busy: heroSide1, glad: heroCheer, hurt: heroDazed, faces: 1 },
  { calm: rubber1, busy: rubber2, glad: rubber0, hurt: rubber2, faces: 1 },
  { calm: tin1, busy: tin2, glad: tin0, hurt: tin2, faces: 1 },
].map(({ faces, calm, busy, glad, hurt }, seat) => {
  const { colour, badge } = itemAt(SEAT_LOOKS, seat);
  const sprite = (url: string): Sprite => dressed(rimmed(still(url, BAKED_SIZE), colour, 0.04));
  return {
    faces,
    moods: { calm: sprite(calm), busy: sprite(busy), glad: sprite(glad), hurt: sprite(hurt) },
    badge: still(badge, BADGE_SIZE),
    lettering: { size: 72, colour },
  };
});
const DAZE = still(spark, 60);
export const CLOVER = still(clover, 90);

export const PLAYER_SPRITES: readonly Sprite[] = [
  ...CAST.flatMap(({ moods, badge }) => [...Object.values(moods), badge]),
  DAZE,
  CLOVER,
];

export function seatLettering(seat: number): Lettering {
  return itemAt(CAST, seat).lettering;
}

export function drawSeatBadge(
  painter: Painter,
  seat: number,
  at: Point,
  size: number,
  turn = 0,
): void {
  painter.pose(itemAt(CAST, seat).badge, at.x, at.y, turn, size / BADGE_SIZE);
}

export function drawCharacter(painter: Painter, seat: number, pose: Pose): void {
  const { x, y, size, mood = 'calm', facing = 1, turn = 0, squash = 0, alpha = 1 } = pose;
  const { moods, faces } = itemAt(CAST, seat);
  const scale = size / BAKED_SIZE;
  const across = scale * (1 + squash) * faces * (facing < 0 ? -1 : 1);
  painter.pose(moods[mood], x, y + (size * squash) / 2, turn, across, scale * (1 - squash), alpha);
}

/** A player's colour, for whatever is theirs. */
export function colourOf({ entrants }: Frame, player: number): string {
  return itemAt(SEAT_LOOKS, itemAt(entrants, player).seat).colour;
}

/** A player's shape in their colour, with a clover if they have help. Put it on whatever is theirs. */
export function drawBadge(frame: Frame, player: number, at: Point, size = 62): void {
  const { painter, entrants } = frame;
  const { seat, help } = itemAt(entrants, player);
  if (help > 0) painter.pose(CLOVER, at.x + size * 0.7, at.y, 0.3, (size / 130) * (0.8 + help / 3));
  drawSeatBadge(painter, seat, at, size);
}

/** A player's character, edged in their colour, under their badge. A winner jumps for joy. */
export function drawPlayer(frame: Frame, player: number, pose: Pose): void {
  const { painter, entrants, winners, level, since, time, isReady } = frame;
  const { x, size, hasBadge = true } = pose;
  const isWinner = winners?.includes(player);
  const lost = level.includes(player) ? 'calm' : 'hurt';
  const mood = winners ? (isWinner ? 'glad' : lost) : pose.mood;
  const isLively = !painter.reducesMotion;
  const y = pose.y - (isWinner && isLively ? 0.35 * size * Math.abs(Math.sin(since * 8)) : 0);
  drawCharacter(painter, itemAt(entrants, player).seat, { ...pose, y, mood });
  if (mood === 'hurt') {
    for (const third of [0, 1, 2]) {
      const angle = (isLively ? time * 6 : 0) + third * 2.1;
      const [across, down] = [0.38 * Math.cos(angle), 0.1 * Math.sin(angle) - 0.42];
      painter.pose(DAZE, x + size * across, y + size * down, 0, size / 220, undefined, pose.alpha);
    }
  }
  const badge = isReady ? 100 : 62;
  if (hasBadge) drawBadge(frame, player, { x, y: y - size * 0.52 - badge / 2 }, badge);
}
