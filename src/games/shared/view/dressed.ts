import type { Sprite } from '../../../core/view';

/**
 * A member of the cast in the player's hat and costume, where the cabinet's `prizeSlots` has them.
 * They are baked in, so it is drawn like any other sprite. The pig and the mouse need no asking.
 */
export function dressed(sprite: Sprite): Sprite {
  return { ...sprite, wearer: 'player' };
}
