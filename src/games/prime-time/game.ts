import { dayRuleOf } from '../../core/cabinet';
import { withEndings, type Game, type SetupParameters } from '../../core/game';
import { itemWithId } from '../../core/lists';
import pigHurt from '../shared/cast/pig-hurt.svg';
import { RULES } from './dayRules/rules';
import { REPERTOIRE } from './repertoire';
import { showBot } from './rules/bots';
import { scheduleOf, type FormatId } from './rules/formats';
import { rulesOf } from './rules/rules';
import type { Show, ShowEvent } from './rules/show';
import type { Version } from './rules/versions';
import { createView } from './view/view';

export function gameIn(
  id: FormatId,
  version: Version,
  parameters: SetupParameters = {},
): Game<Show, ShowEvent> {
  const { deals, ...changes } = RULES[dayRuleOf(parameters) ?? ''] ?? {};
  const format = { ...version.formats[id], ...changes };
  const dealt = version.microgames
    .map((one) => itemWithId(REPERTOIRE, one))
    .filter(({ rules }) => deals?.(rules) ?? true);
  const microgames = dealt.map(({ rules }) => rules);
  const rounds = dealt.map(({ rules, picture, backdrop }) => ({
    id: rules.id,
    scheme: rules.scheme,
    picture,
    backdrop,
  }));
  const schedule = scheduleOf(id, format, microgames, parameters);
  const game: Game<Show, ShowEvent> = {
    ...rulesOf(schedule),
    rounds,
    createView: (words) => createView(schedule, words),
    createBot: showBot(microgames),
    waypoint({ round }) {
      const microgame = itemWithId(microgames, round.id);
      return microgame.goalOf?.(microgame.scene(round.state));
    },
  };
  const endings = rounds.map((round) => [round.id, [pigHurt, round.picture]] as const);
  // A round's picture is fetched with the rest of its art.
  return { ...withEndings(game, Object.fromEntries(endings)), pictures: [pigHurt] };
}
