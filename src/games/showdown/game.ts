import type { Bot, Skill } from '../../core/bots/bot';
import type { Game, SetupParameters } from '../../core/game';
import { itemWithId } from '../../core/lists';
import type { Random } from '../../core/random';
import { matchBot } from './rules/bots';
import type { Contest } from './rules/contest';
import type { Match, MatchEvent, Terms } from './rules/match';
import { rulesOf } from './rules/rules';
import { seatingIn } from './rules/seating';
import type { Version } from './rules/versions';
import * as list from './view/contests';
import type { ContestView } from './view/contestView';
import type { HolderOf } from './view/corners';
import { createView } from './view/view';

export const CONTEST_VIEWS: readonly ContestView[] = Object.values<ContestView>(list);
export const CONTESTS: readonly Contest[] = CONTEST_VIEWS.map(({ rules }) => rules);

export interface Showdown extends Game<Match, MatchEvent> {
  /** Plays the seats for which it is given a skill. */
  createSeatsBot(skillOf: (seat: number) => Skill | undefined, random: Random): Bot;
}

export function gameIn(
  version: Version,
  { seats = '0000', byEar = 0 }: SetupParameters = {},
  holderOf: HolderOf = () => ({ isBot: true }),
): Showdown {
  const isByEar = byEar === 1;
  const contests = version.contests
    .map((id) => itemWithId(CONTESTS, id))
    .filter((contest) => !isByEar || 'createEarBot' in contest);
  const views = CONTEST_VIEWS.filter(({ rules }) => contests.includes(rules));
  const terms: Terms = { version, contests, seating: seatingIn(String(seats)), isByEar };
  return {
    ...rulesOf(terms),
    createView: (words) => createView(views, version, words, holderOf),
    createBot: (skill, random) => matchBot(contests, () => skill, random),
    createSeatsBot: (skillOf, random) => matchBot(contests, skillOf, random),
  };
}
