import type { Painter, Sprite } from '../../../core/view';
import { bouncing, facing, frameAt, still } from '../../../graphics/sprites';
import pigCalm from '../../shared/cast/pig-calm.svg';
import pigHappy from '../../shared/cast/pig-happy.svg';
import pigHurt from '../../shared/cast/pig-hurt.svg';
import { RAYS } from '../../shared/view/celebration';
import cross from '../art/cross.svg';
import curtain from '../art/curtain.svg';
import heartHalf from '../art/heart-half.svg';
import heartSocket from '../art/heart-socket.svg';
import heart from '../art/heart.svg';
import microphone from '../art/microphone.svg';
import roundToCome from '../art/round-to-come.svg';
import spotlight from '../art/spotlight.svg';
import tick from '../art/tick.svg';
import topHat from '../art/top-hat.svg';
import type { Outcome } from '../rules/microgame';
import { FIELD } from '../rules/tuning';
import { ease } from './microgameView';

type Mood = Outcome | 'calm';

const HOST = { calm: still(pigCalm, 430), won: still(pigHappy, 430), lost: still(pigHurt, 430) };
const IN_THE_WINGS = {
  calm: bouncing(pigCalm, 'mascot'),
  won: bouncing(pigHappy, 'mascot'),
  lost: bouncing(pigHurt, 'mascot'),
};
const PROPS = {
  curtain: facing(curtain, 520),
  spotlight: still(spotlight, 760),
  rays: RAYS,
  microphone: still(microphone, 110),
  hat: { ...still(topHat, 170), slot: 'hat' } satisfies Sprite,
  heart: still(heart, 150),
  half: still(heartHalf, 150),
  socket: still(heartSocket, 150),
  won: still(tick, 72),
  lost: still(cross, 72),
  toCome: still(roundToCome, 72),
};
export const HOST_SPRITES: readonly Sprite[] = [HOST, IN_THE_WINGS, PROPS].flatMap((set) =>
  Object.values(set),
);

const STAGE = { x: 500, y: 470 };
const ROW_Y = 840;

/** A break: the curtain, and the pig in front of it with the lives or the marks. */
export interface BreakFrame {
  /** From 0 (open) to 1, and the beats since it began to close. */
  closed: number;
  beats: number;
  mood: Mood;
  /** The life that was won (1) or lost (-1) in the round before. */
  lifeChange: number;
}

export function drawCurtain(closed: number, painter: Painter): void {
  const gap = (1 - closed) * 520;
  painter.draw(PROPS.curtain, 0, 250 - gap, 500);
  painter.draw(PROPS.curtain, 1, 750 + gap, 500);
}

/** After a boss or a streak, light wheels behind the host. */
export function drawGlory({ closed, beats }: BreakFrame, painter: Painter): void {
  const turn = painter.reducesMotion ? 0 : beats * 0.3;
  if (painter.showsDecoration)
    painter.pose(PROPS.rays, STAGE.x + 20, STAGE.y, turn, 2.8, 2.8, closed);
}

/** Before a boss, the house lights go down. */
export function drawMenace({ closed, beats }: BreakFrame, painter: Painter): void {
  painter.context.globalAlpha = 0.7 * closed * ease(beats, 1.2);
  painter.fill('#0d0820', 0, 0, FIELD.width, FIELD.height);
  painter.context.globalAlpha = 1;
}

export function drawHost({ closed, beats, mood }: BreakFrame, painter: Painter): void {
  const beat = painter.reducesMotion ? 0 : beats;
  const bounce = Math.abs(Math.sin(beat * Math.PI));
  const leap = { calm: 14, won: 90, lost: 0 }[mood] * bounce;
  const turn =
    mood === 'lost' ? -0.12 + 0.03 * Math.sin(beat * 25) : 0.07 * Math.sin(beat * Math.PI);
  const squash = mood === 'lost' ? 0.9 : 0.94 + 0.1 * bounce;
  const y = STAGE.y + (1 - closed) * 900;
  painter.pose(PROPS.spotlight, STAGE.x, 350, 0, 1, 1, closed * closed);
  painter.pose(HOST[mood], STAGE.x + 30, y - leap + (1 - squash) * 180, turn, 2 - squash, squash);
  // The hat flies a little higher than its owner, and slips in a loss.
  const slip = mood === 'lost' ? ease(beats, 1) : 0;
  painter.pose(
    PROPS.hat,
    STAGE.x + 70 + slip * 120,
    y - 185 - leap * 1.5 + slip * 80,
    0.15 + turn + slip * 0.7,
  );
  painter.draw(PROPS.microphone, 0, STAGE.x - 240, y + 80);
}

export function drawLives(
  lives: number,
  most: number,
  { closed, beats, lifeChange }: BreakFrame,
  painter: Painter,
): void {
  const y = ROW_Y + (1 - closed) * 400;
  const pulse = painter.reducesMotion ? 1 : 1 + 0.12 * (1 - (beats % 1)) ** 2;
  for (let index = 0; index < most; index++) {
    const x = 500 + (index - (most - 1) / 2) * 185;
    const isNew = lifeChange > 0 && index === lives - 1;
    painter.draw(PROPS.socket, 0, x, y);
    if (index < lives)
      painter.pose(PROPS.heart, x, y, 0, isNew ? ease(beats - 0.6, 0.6) * pulse : pulse);
    if (index !== lives || lifeChange >= 0) continue;
    // It cracks in two, and the halves fall away.
    const fall = Math.max(0, beats - 0.8);
    const drop = painter.reducesMotion ? 0 : 260 * fall * fall - 190 * fall;
    painter.pose(PROPS.half, x - 70 * fall, y + drop, -fall, 1, 1, 2 - 1.3 * fall);
    painter.pose(PROPS.half, x + 70 * fall, y + drop, fall, -1, 1, 2 - 1.3 * fall);
  }
}

export function drawMarks(
  marks: readonly Outcome[],
  rounds: number,
  { closed, beats }: BreakFrame,
  painter: Painter,
): void {
  const y = ROW_Y + (1 - closed) * 400;
  for (let index = 0; index < rounds; index++) {
    const x = 500 + (index - (rounds - 1) / 2) * 78;
    const mark = marks[index];
    const stamp =
      index === marks.length - 1 && !painter.reducesMotion ? 3 - 2 * ease(beats - 0.3, 0.7) : 1;
    if (mark) painter.pose(PROPS[mark], x, y, 0, stamp);
    else painter.draw(PROPS.toCome, 0, x, y);
  }
}

/** While a round is on, the pig watches from beside the field. */
export function drawMascot(mood: Mood, beat: number, painter: Painter): void {
  const { mascot } = painter;
  const sprite = IN_THE_WINGS[mood];
  const isBouncing = mood !== 'lost' && !painter.reducesMotion;
  if (mascot) painter.draw(sprite, isBouncing ? frameAt(sprite, beat % 1) : 0, mascot.x, mascot.y);
}
