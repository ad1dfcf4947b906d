import type { Game, Status } from '../../core/game';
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

export function gameIn(format: FormatId): Game<Show, ShowEvent> {
  const rules = rulesOf({ format: FORMATS[format], microgames });
  const rounds = ACTS.map(({ rules: { id }, picture, backdrop }) => ({ id, picture, backdrop }));

  /** A show that runs out of lives ends on a picture of the round that took the last. */
  function status(show: Show): Status {
    const plain = rules.status(show);
    if (plain.ending?.id !== 'offAir') return plain;
    const picture = rounds.find(({ id }) => id === plain.round)?.picture;
    return { ...plain, ending: { ...plain.ending, picture } };
  }

  return {
    ...rules,
    status,
    rounds,
    createView: (words) => createView(ACTS, FORMATS[format], words),
    createBot: showBot(microgames),
    waypoint: ({ round: { microgame, state } }) => microgame.goalOf?.(microgame.scene(state)),
  };
}
