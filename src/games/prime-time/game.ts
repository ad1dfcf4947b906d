import { withEndings, type Game } from '../../core/game';
import pigHurt from '../shared/cast/pig-hurt.svg';
import * as list from './microgames/list';
import { showBot } from './rules/bots';
import { FORMATS, type FormatId } from './rules/formats';
import { rulesOf } from './rules/rules';
import type { Show, ShowEvent } from './rules/show';
import type { Act } from './view/act';
import { createView } from './view/view';

/** In the order of their ids. The list is part of the rules, so a released version's never changes. */
export const ACTS: readonly Act[] = Object.values<Act>(list).toSorted((one, other) =>
  one.rules.id < other.rules.id ? -1 : 1,
);

const microgames = ACTS.map(({ rules }) => rules);

const rounds = ACTS.map(({ rules: { id, scheme }, picture, backdrop }) => ({
  id,
  scheme,
  picture,
  backdrop,
}));
const endings = Object.fromEntries(rounds.map(({ id, picture }) => [id, [pigHurt, picture]]));

export function gameIn(format: FormatId): Game<Show, ShowEvent> {
  const game: Game<Show, ShowEvent> = {
    ...rulesOf({ format: FORMATS[format], microgames }),
    rounds,
    createView: (words) => createView(ACTS, FORMATS[format], words),
    createBot: showBot(microgames),
    waypoint: ({ round: { microgame, state } }) => microgame.goalOf?.(microgame.scene(state)),
  };
  return withEndings(game, endings);
}
