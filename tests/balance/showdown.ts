import { autoplay } from '../../src/core/bots/autoplay';
import { SKILLS } from '../../src/core/bots/bot';
import { repeated } from '../../src/core/lists';
import { sum } from '../../src/core/math';
import { Random } from '../../src/core/random';
import { TICKS_PER_SECOND } from '../../src/core/time';
import { matchBot } from '../../src/games/showdown/rules/bots';
import { seeds } from '../support/games';
import { bot, CONTESTS, idler, masher, matchOf, playRound } from '../support/showdown';

const percentOf = (tried, test) => (100 * tried.filter(test).length) / tried.length;

/** In points, for the seat that is furthest from its share of the wins. */
function seatEdge(contest, count, tried) {
  const wins = repeated(0, count);
  for (const seed of tried)
    for (const seat of playRound(contest, seed, repeated(bot('regular'), count)).winners)
      wins[seat]++;
  return Math.max(...wins.map((won) => Math.abs((100 * won) / sum(wins) - 100 / count)));
}

function expertWins(contests, handicap, tried) {
  const game = matchOf(
    contests.map(({ id }) => id),
    { seats: `0${handicap}--` },
  );
  const skillOf = (seat) => (seat === 0 ? SKILLS.expert : SKILLS.novice);
  return percentOf(tried, (seed) => {
    const both = matchBot(contests, skillOf, new Random(seed, 'bots'));
    const [expert, novice] = autoplay(game, seed, SKILLS.expert, { bot: both }).simulation.status
      .seats;
    return expert.score > novice.score;
  });
}

function* skillRows(name, contests, tried) {
  yield [
    `${name}: an expert beats a novice, % of matches`,
    expertWins(contests, 0, tried),
    80,
    100,
  ];
  yield [`${name}: and one with the full handicap`, expertWins(contests, 2, tried), 40, 65];
}

/** Rows of a label, a figure and its range: for one contest, for a whole `match`, or with no id for all. */
export function* measureShowdown(id, count) {
  const tried = seeds(count);
  for (const contest of CONTESTS.filter((one) => !id || one.id === id)) {
    // A game is far quicker to play than a match, and a share of wins needs many.
    for (const seats of [2, 3, 4])
      yield [
        `${contest.id}: a seat's edge among ${seats}, points`,
        seatEdge(contest, seats, seeds(4 * count)),
        0,
        5,
      ];
    yield* skillRows(contest.id, [contest], tried);
    for (const [name, player] of Object.entries({ mashing: masher, idling: idler })) {
      const wins = (seed) => playRound(contest, seed, [player, bot('novice')]).winners.includes(0);
      yield [`${contest.id}: ${name} beats a novice, % of games`, percentOf(tried, wins), 0, 35];
    }
    const ticks = tried.map(
      (seed) => playRound(contest, seed, repeated(bot('regular'), 4)).round.tick,
    );
    yield [`${contest.id}: mean seconds`, sum(ticks) / count / TICKS_PER_SECOND, 10, 30];
  }
  if (id && id !== 'match') return;
  yield* skillRows('all games', CONTESTS, tried);
  for (const seats of ['00--', '000-', '0000']) {
    const game = matchOf(
      CONTESTS.map((one) => one.id),
      { seats },
    );
    const ticks = tried.map((seed) => autoplay(game, seed, SKILLS.regular).recording.ticks);
    const label = `all games: mean minutes of a match of ${seats.replaceAll('-', '').length}`;
    yield [label, sum(ticks) / count / TICKS_PER_SECOND / 60, 3, 7];
  }
}
