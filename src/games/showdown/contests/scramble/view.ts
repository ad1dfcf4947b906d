import { phrase } from '../../../../audio/notation';
import { easeOut } from '../../../../graphics/easing';
import { spinning, still, turning } from '../../../../graphics/sprites';
import canadian from '../../../shared/cast/canadian.svg';
import sack from '../../../shared/cast/sack.svg';
import us from '../../../shared/cast/us.svg';
import { DANGER, rimmed } from '../../../shared/view/tints';
import { FIELD } from '../../rules/tuning';
import { sway, type ContestView, type Frame } from '../../view/contestView';
import { CROWN, drawCrown, drawLineup, FLAT_COIN, isLinedUp } from '../../view/lineup';
import { drawLine, drawPlate, drawShadow, INK } from '../../view/pen';
import { colourOf, drawBadge, drawPlayer, type Pose } from '../../view/players';
import mint from './art/mint.svg';
import wheel from './art/wheel.svg';
import { CART_Y, CATCH_Y, DAZE_SECONDS, heightOf, rules, type Cart, type Scramble } from './rules';

const ICON = still(us, 80);
const DROPS = {
  coin: spinning(us, 78, '#e09a1a'),
  sack: still(sack, 130),
  leaf: rimmed(still(canadian, 88), DANGER),
};
const WHEEL = turning(wheel, 46, 36);
const RAIL_Y = CART_Y + 112;
/** In radians. A tilt that comes in steps recurs, so the painter keeps a bitmap of it. */
const TILT_STEP = 0.04;

const inSteps = (turn: number): number => TILT_STEP * Math.round(turn / TILT_STEP);

function drawCart(cart: Cart, player: number, x: number, frame: Frame): void {
  const { painter, time } = frame;
  const { way, reach, vx, gainedAt, hurtAt } = cart;
  const colour = colourOf(frame, player);
  const gulp = 1 - easeOut((time - gainedAt) / 0.35);
  const mood = time - hurtAt < DAZE_SECONDS ? 'hurt' : gulp > 0 ? 'glad' : 'calm';
  // The funnel is as wide as what it catches, so help is seen.
  for (const side of [-1, 1]) {
    const lip = { x: x + side * (reach - 6), y: CATCH_Y + 20 };
    drawLine(painter, [lip, { x: x + side * 52, y: CART_Y + 30 }], colour, 10);
  }
  const turn = inSteps(-0.0005 * vx);
  const hasBadge = frame.isReady;
  drawPlayer(frame, player, {
    x,
    y: CART_Y - 32,
    size: 140,
    mood,
    facing: way,
    turn,
    squash: 0.2 * gulp,
    hasBadge,
  });
  drawPlate(painter, { x: x - 63, y: CART_Y + 10, width: 126, height: 76 }, colour);
  // From a field's width back, since a cart that is coming in may be left of 0.
  const rolled = Math.round((WHEEL.frames * (x + FIELD.width)) / (46 * Math.PI));
  for (const side of [-1, 1]) painter.draw(WHEEL, rolled, x + side * 40, RAIL_Y - 22);
  drawPlate(painter, { x: x - 26, y: CART_Y + 22, width: 52, height: 52 }, INK);
  drawBadge(frame, player, { x, y: CART_Y + 48 }, 58);
  const arrow = [-1, 0, 1].map((down) => ({
    x: x + way * (down ? 4 : 30),
    y: RAIL_Y + 48 + 20 * down,
  }));
  drawLine(painter, arrow, colour, 12);
}

/** A giant leaf comes down, and flattens them. */
function drawLoser(player: number, pose: Pose, age: number, frame: Frame): void {
  const squash = 0.45 * easeOut((age - 0.25) / 0.15);
  drawPlayer(frame, player, { ...pose, squash });
  if (age < 0) return;
  const height = 600 * Math.max(0, 1 - age / 0.25) + pose.size * (0.85 - squash);
  frame.painter.pose(DROPS.leaf, pose.x, pose.y - height, 0.2 * sway(frame, 1, player / 3), 1.7);
}

export const scramble: ContestView<Scramble> = {
  rules,
  backdrop: mint,
  sprites: [ICON, WHEEL, CROWN, FLAT_COIN, ...Object.values(DROPS)],
  demoFrom: 4,
  effects: {
    turn: { sound: { notes: phrase('triangle', 0.03, 'C5'), level: 0.4 } },
    bump: { sound: { notes: phrase('noise', 0.04, 'boom tap'), level: 0.6 }, burst: 'sparks' },
    coin: { sound: { notes: phrase('square', 0.04, 'G5 C6 -'), level: 0.6 } },
    sack: {
      sound: { notes: phrase('square', 0.05, 'C5 E5 G5 C6 E6 -') },
      voice: 'glad',
      burst: 'sparks',
    },
    leaf: { sound: { notes: phrase('saw', 0.07, 'E3 C3 -') }, voice: 'hurt', burst: 'smoke' },
  },
  tally: ({ carts }, player) => ({ icon: ICON, amount: carts[player]?.amount ?? 0 }),

  draw({ carts, drops }, frame) {
    const { painter, time, ahead, since } = frame;
    if (isLinedUp(frame)) {
      const riders = carts.map((cart) => ({ ...cart, y: CART_Y }));
      drawLineup(frame, riders, FLAT_COIN, (...loser) => drawLoser(...loser, frame));
      return;
    }
    painter.fill(INK, 0, RAIL_Y - 4, FIELD.width, 20);
    painter.fill('#dfe6f5', 0, RAIL_Y, FIELD.width, 9);
    for (const drop of drops) {
      const y = heightOf(drop, time);
      if (y < -80 || y > FIELD.height + 80 || (since > 0 && y < CATCH_Y)) continue;
      if (y < CATCH_Y) drawShadow(painter, { x: drop.x, y: RAIL_Y + 32 }, 20 + Math.max(0, y) / 10);
      if (drop.kind === 'coin')
        painter.draw(DROPS.coin, Math.floor(time * 24 + drop.id * 5), drop.x, y);
      else painter.pose(DROPS[drop.kind], drop.x, y, inSteps(0.3 * sway(frame, 1.2, drop.id / 5)));
    }
    for (const [player, cart] of carts.entries()) {
      const x = cart.x + cart.vx * ahead;
      drawCart(cart, player, x, frame);
      drawCrown(frame, carts, player, { x, y: CART_Y - 125 });
      // One that is leaving by one side is already coming in by the other.
      if (Math.abs(x - 500) > 390)
        drawCart(cart, player, x - Math.sign(x - 500) * FIELD.width, frame);
    }
  },
};
