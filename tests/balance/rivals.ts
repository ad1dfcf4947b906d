// Whether each ladder is one: how steady its rivals are, and how often each bot beats them.
import { ladderOf } from '../../src/career/rivals';
import { gameOf } from '../support/games';
import { scoreOfRival } from '../support/rivalScore';
import { median, percentOf, play } from './runs';

export const PLAYERS = ['novice', 'regular', 'expert'];

/** By rung: who should beat it, and in what percentage of runs. */
const TARGETS = [
  ['novice', 55, 100],
  ['novice', 10, 55],
  ['regular', 35, 80],
  ['expert', 55, 95],
  ['expert', 10, 45],
];
/** In percent: of the median, what nine scores in ten stay under; and of runs, those that miss their goal. */
const STEADY = { most: 150, slips: 5 };

export function* measureRivals(cabinet, seeds) {
  const ladder = ladderOf(cabinet);
  const game = gameOf(cabinet.id, ladder[0].mode);
  const played = PLAYERS.map((skill) => seeds.map((seed) => play(game, seed, skill).score));
  for (const rival of ladder) {
    const scores = seeds.map((seed) => scoreOfRival(game, seed, rival));
    const marks = scores.map((score) => Math.max(score, rival.goal));
    const middle = median(marks);
    const most =
      (100 * marks.toSorted((one, other) => one - other)[Math.floor(0.9 * marks.length)]) / middle;
    const slips = percentOf(scores, (score) => score < rival.goal);
    const wins = played.map((theirs) => percentOf(theirs, (score, index) => score > marks[index]));
    const [player, lowest, highest] = TARGETS[rival.rung - 1];
    const share = wins[PLAYERS.indexOf(player)];
    yield {
      name: `${rival.id} ${rival.character}`,
      figures: [middle, most, slips, ...wins],
      target: `${player} ${lowest}-${highest}`,
      isMet: share >= lowest && share <= highest && slips <= STEADY.slips && most <= STEADY.most,
    };
  }
}
