import { distance } from '../../../../core/geometry';
import type { Body } from '../../../../core/scene';
import { FIELD, OBSTACLE } from '../tuning';
import { warn, type NightEvent } from './state';
import { headFor, type Cart, type Explosive, type Searchlight } from './things';
import { CART, EXPLOSIVE, SEARCHLIGHT } from './tuning';
import { isInPipe, type Walls } from './walls';

/** It waits off the field, rings its bell, and rolls to the other end of its rails. */
export function rollCart(cart: Cart, events: NightEvent[]): void {
  cart.x += cart.vx;
  if (cart.ticksLeft > 0) {
    if (--cart.ticksLeft === CART.bellTicks) warn('cart', cart, events);
  } else if (headFor(cart, cart.goal, cart.speed)) {
    cart.goal = { x: FIELD.width - cart.goal.x, y: cart.y };
    cart.ticksLeft = CART.restTicks + CART.bellTicks;
  }
}

/** Returns whether the mouse has been in the beam long enough to be seen. */
export function sweepLight(
  light: Searchlight,
  mouse: Body,
  walls: Walls,
  events: NightEvent[],
): boolean {
  light.x += light.vx;
  light.y += light.vy;
  const { hub, turn } = light;
  const sine = (2 * turn) / (1 + turn * turn);
  const across = light.x - hub.x;
  const down = light.y - hub.y;
  light.vx = -sine * (turn * across + down);
  light.vy = sine * (across - turn * down);

  const isLit = distance(mouse, light) < light.radius && !isInPipe(walls, mouse);
  light.glareTicks = isLit ? light.glareTicks + 1 : 0;
  if (light.glareTicks === 1) warn('searchlight', light, events);
  return light.glareTicks >= SEARCHLIGHT.spotTicks;
}

/** Passing close lights the fuse. Returns whether it goes off, which a touch makes it do at once. */
export function burnFuse(explosive: Explosive, mouse: Body, events: NightEvent[]): boolean {
  const gap = distance(mouse, explosive);
  if (gap < mouse.radius + EXPLOSIVE.radius * OBSTACLE.deadlyShare) return true;
  if (explosive.fuseTicks > 0) {
    if (--explosive.fuseTicks === EXPLOSIVE.alarmTicks) explosive.radius = EXPLOSIVE.blastRadius;
    return explosive.fuseTicks === 0;
  }
  if (gap < EXPLOSIVE.lightsWithin) {
    explosive.fuseTicks = EXPLOSIVE.fuseTicks;
    warn('explosive', explosive, events);
  }
  return false;
}
