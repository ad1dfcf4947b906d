import { placeAfter } from '../../../../core/scene';
import type { Painter, Sprite } from '../../../../core/view';
import { facing, still } from '../../../../graphics/sprites';
import explosive from '../../../shared/cast/explosive.svg';
import { DANGER, rimmed } from '../../../shared/view/tints';
import arrow from '../../art/night/arrow.svg';
import cartRolling from '../../art/night/cart-rolling.svg';
import cart from '../../art/night/cart.svg';
import searchlight from '../../art/night/searchlight.svg';
import slick from '../../art/night/slick.svg';
import type { Cart, Explosive, NightThing, Searchlight } from '../../rules/night/things';
import { CART, EXPLOSIVE, SEARCHLIGHT, SLICK } from '../../rules/night/tuning';
import { FUSE, FUSE_TIP } from '../sprites';
import { drawDisc, fillCircle, strokeArc } from '../shapes';

const SPRITES = {
  cart: rimmed(still(cart, 116), DANGER),
  cartRolling: rimmed(still(cartRolling, 116), DANGER),
  arrow: facing(arrow, 38),
  slick: rimmed(still(slick, 2.3 * SLICK.radius), DANGER),
  searchlight: still(searchlight, 2.1 * SEARCHLIGHT.radius),
  explosive: rimmed(still(explosive, 92), DANGER, 0.08),
};
export const HAZARD_SPRITES: readonly Sprite[] = [...Object.values(SPRITES), FUSE];

const SLEEPER_SPACING = 40;
const ARROW_SPACING = 85;
/** Where the beams come from, off the top of the field. */
const LAMP_Y = -700;

function drawRails({ x, y, goal, ticksLeft }: Cart, painter: Painter): void {
  const { width } = painter.field;
  for (let along = 12; along < width; along += SLEEPER_SPACING)
    painter.fill('#1b0b3366', along, y - 30, 16, 68);
  painter.fill('#8d93c4', 0, y - 20, width, 5);
  painter.fill('#8d93c4', 0, y + 22, width, 5);
  if (ticksLeft > CART.bellTicks) return;

  // While the bell rings, arrows run out along all that it has yet to cross.
  const way = Math.sign(goal.x - x);
  const ahead = Math.abs(goal.x - x);
  painter.fill('#e6394644', Math.min(x, goal.x), y - 36, ahead, 78);
  const shown = ahead * Math.min(1, 2 * (1 - ticksLeft / CART.bellTicks));
  for (let back = ARROW_SPACING; back < ahead; back += ARROW_SPACING)
    if (ahead - back < shown)
      painter.draw(SPRITES.arrow, way > 0 ? 0 : 1, goal.x - way * back, y + 3);
}

/** What lies flat, under everything else. */
export function drawGround(thing: NightThing, painter: Painter): void {
  if (thing.kind === 'cart') drawRails(thing, painter);
  if (thing.kind === 'slick') painter.draw(SPRITES.slick, 0, thing.x, thing.y);
  if (thing.kind === 'searchlight')
    strokeArc(thing.hub, SEARCHLIGHT.orbit, 1, 5, '#ff5a6a48', painter);
  if (thing.kind === 'explosive' && thing.fuseTicks > 0) {
    const { blastRadius, fuseTicks } = EXPLOSIVE;
    drawDisc(thing, blastRadius, '#e6394630', painter);
    fillCircle(thing, blastRadius * (1 - thing.fuseTicks / fuseTicks), '#ff5a3070', painter);
    strokeArc(thing, blastRadius, 1, 5, '#ff8591', painter);
  }
}

export function drawCart({ x, y, vx, ticksLeft }: Cart, fraction: number, painter: Painter): void {
  const isRinging = ticksLeft > 0 && ticksLeft <= CART.bellTicks && !painter.reducesMotion;
  const jolt = Math.floor(isRinging ? ticksLeft / 5 : Math.abs(x) / 40) % 2;
  painter.draw(jolt ? SPRITES.cartRolling : SPRITES.cart, 0, x + vx * fraction, y - 16 - 3 * jolt);
}

export function drawExplosive({ x, y, fuseTicks }: Explosive, painter: Painter): void {
  painter.draw(SPRITES.explosive, 0, x, y);
  if (fuseTicks === 0) return;
  const frame = painter.reducesMotion ? 0 : Math.floor(fuseTicks / 3);
  painter.draw(FUSE, frame, x + (FUSE_TIP.x * fuseTicks) / EXPLOSIVE.fuseTicks, y + FUSE_TIP.y);
}

export function drawSearchlight(light: Searchlight, fraction: number, painter: Painter): void {
  const { context, scale, left, top } = painter;
  const { radius, hub, glareTicks } = light;
  const { x, y } = placeAfter(light, fraction);
  if (painter.showsDecoration) {
    context.beginPath();
    context.moveTo(Math.round(left + hub.x * scale), Math.round(top + LAMP_Y * scale));
    context.lineTo(Math.round(left + (x + radius) * scale), Math.round(top + y * scale));
    context.lineTo(Math.round(left + (x - radius) * scale), Math.round(top + y * scale));
    context.fillStyle = '#ff8a8a24';
    context.fill();
  }
  painter.draw(SPRITES.searchlight, 0, x, y);
  if (glareTicks > 0)
    strokeArc(light, radius, Math.min(1, glareTicks / SEARCHLIGHT.spotTicks), 12, '#fff', painter);
}
