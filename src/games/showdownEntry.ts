// What the shell knows of Showdown. It has no cabinet, since it has no menu, tables or medals.
import type { Showdown } from './showdown/game';
import { itemAt } from '../core/lists';
import type { SetupParameters } from '../core/game';
import type { Slot } from '../core/outfit';
import { VERSIONS } from './showdown/rules/versions';
import type { HolderOf } from './showdown/view/corners';

export { default as cloverPicture } from './showdown/art/clover.svg';
export { default as robotPicture } from './showdown/art/robot.svg';
export { answerFor, seatingText } from './showdown/rules/seating';
export { FIELD, SEAT_CHARACTERS } from './showdown/rules/tuning';
export { SEAT_LOOKS } from './showdown/seats';
export { cryOut } from './showdown/view/sounds';
export type { Showdown as ShowdownGame, HolderOf };

export const SHOWDOWN_ID = 'showdown';
/** No stand-in character, since each seat must stay who it is. */
export const PRIZE_SLOTS: readonly Slot[] = ['hat', 'costume', 'shower'];
export const LATEST_RULES = VERSIONS.length;

export async function loadShowdown(
  rules: number,
  parameters?: SetupParameters,
  holderOf?: HolderOf,
): Promise<Showdown> {
  return (await import('./showdown/game')).gameIn(
    itemAt(VERSIONS, rules - 1),
    parameters,
    holderOf,
  );
}
