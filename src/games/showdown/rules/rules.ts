import type { Rules, Status } from '../../../core/game';
import { itemAt, itemWithId } from '../../../core/lists';
import { message } from '../../../core/message';
import { leadersOf, startMatch, stepMatch, type Match, type MatchEvent, type Terms } from './match';
import { sceneOf } from './round';

const PHASES: Readonly<Record<Match['part'], Status['phase']>> = {
  demo: 'between',
  ready: 'countdown',
  play: 'playing',
  verdict: 'between',
  over: 'over',
};

function statusOf(match: Match): Status {
  const { part, number, contest, seats } = match;
  const { score } = itemAt(leadersOf(match), 0);
  return {
    phase: PHASES[part],
    scheme: 'button',
    level: number,
    score,
    total: score,
    counts: {},
    figures: {},
    readouts: [],
    rounds: { marks: [], current: contest },
    seats: seats.map((seat) => ({ ...seat })),
    ...(part === 'demo' && {
      banner: {
        lead: message(`${contest}.name`),
        title: message(`${contest}.rule`),
        detail: message(`${contest}.button`),
      },
    }),
    ...(part === 'over' && { result: { score, tieBreak: [], levels: [], outcome: 'won' } }),
  };
}

export function rulesOf(terms: Terms): Rules<Match, MatchEvent> {
  return {
    start: (seed) => startMatch(terms, seed),
    step: (match, input) => stepMatch(terms, match, input),
    status: statusOf,
    scene: ({ contest, number, round }) => ({
      ...sceneOf(itemWithId(terms.contests, contest), round),
      round: { id: contest, number, seats: round.entrants.map(({ seat }) => seat) },
    }),
    choices: () => [],
  };
}
