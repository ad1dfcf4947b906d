// Rules version 2: each coin pays as it is grabbed, and a wheel is spun between waves.
import { itemAt } from '../../../../core/lists';
import type { Words } from '../../../../core/message';
import type { Painter, View } from '../../../../core/view';
import { frameAt, posed, still } from '../../../../graphics/sprites';
import pointer from '../../art/jackpot/pointer.svg';
import wheel from '../../art/jackpot/wheel.svg';
import { KINDS, TWISTS } from '../../rules/jackpot/tuning';
import {
  wedgesToGo,
  type SpinEvent,
  type WheelEvent,
  type WheelGame,
} from '../../rules/jackpot/wheel/state';
import { SPIN_TICKS } from '../../rules/jackpot/wheel/tuning';
import { FIELD } from '../../rules/tuning';
import { weightOf } from '../studio';
import { SOUNDS } from './sounds';
import { PLAQUES } from './sprites';
import { createStage } from './view';

const WHEEL = still(wheel, 620);
/** Frame 0 stands straight, and the others are knocked aside by the wheel. */
const POINTER = posed(pointer, 110, 4, 1, (context, share) => context.rotate(-0.8 * share));

/** Over the wheel that is painted on the stage. */
const HUB = { x: 500, y: 470 };
const WEDGE = (2 * Math.PI) / TWISTS.length;
const PLAQUE_ORBIT = 196;
const POINTER_ORBIT = 318;

function drawDisc(angle: number, painter: Painter): void {
  const { context, scale, left, top } = painter;
  const { bitmaps, halfWidth, halfHeight } = painter.baked(WHEEL);
  context.save();
  context.translate(left + HUB.x * scale, top + HUB.y * scale);
  context.rotate(angle);
  context.drawImage(itemAt(bitmaps, 0), -halfWidth, -halfHeight);
  context.restore();
}

/** It comes to rest with the two twists on offer under its two pointers. */
function drawWheel(stop: number, ticksLeft: number, painter: Painter): void {
  const toGo = painter.reducesMotion ? 0 : wedgesToGo(ticksLeft);
  const angle = -(stop + 0.5 + toGo) * WEDGE;
  painter.context.globalAlpha = Math.min(0.6, (SPIN_TICKS - ticksLeft) / 30);
  painter.fill('#0d0820', 0, 0, FIELD.width, FIELD.height);
  painter.context.globalAlpha = 1;
  drawDisc(angle, painter);

  for (const [index, twist] of TWISTS.entries()) {
    const isOffered = (index - stop + TWISTS.length) % TWISTS.length < 2;
    const bearing = angle + index * WEDGE;
    painter.context.globalAlpha = isOffered || ticksLeft > 0 ? 1 : 0.35;
    painter.draw(
      PLAQUES[twist],
      0,
      HUB.x + PLAQUE_ORBIT * Math.sin(bearing),
      HUB.y - PLAQUE_ORBIT * Math.cos(bearing),
    );
  }
  painter.context.globalAlpha = 1;

  const knock = frameAt(POINTER, Math.max(0, 1 - 3 * Math.abs((toGo % 1) - 0.5)));
  const across = POINTER_ORBIT * Math.sin(WEDGE / 2);
  const y = HUB.y - POINTER_ORBIT * Math.cos(WEDGE / 2);
  painter.draw(POINTER, knock, HUB.x - across, y);
  painter.draw(POINTER, knock, HUB.x + across, y);
}

export function createView(words: Words): View<WheelGame, WheelEvent> {
  return createStage<WheelGame, SpinEvent>(words, (studio) => ({
    sprites: [WHEEL, POINTER],
    owns: (event): event is SpinEvent => ['spun', 'clicked', 'stopped'].includes(event.type),
    react: ({ type }, speaker) => speaker.play(SOUNDS[type]),
    pay: ({ at, amount }, speaker) =>
      studio.win({ at, amount, weight: weightOf(amount, KINDS.us.dollars) }, speaker),
    drawBehind({ wheelStop, ticksLeft }, { fraction }, painter) {
      if (wheelStop !== null) drawWheel(wheelStop, Math.max(0, ticksLeft - fraction), painter);
    },
  }));
}
