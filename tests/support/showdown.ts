import { autoplay } from '../../src/core/bots/autoplay';
import { SKILLS } from '../../src/core/bots/bot';
import { Random } from '../../src/core/random';
import { gameIn } from '../../src/games/showdown/game';
import { seated } from '../../src/games/showdown/rules/bots';
import { sceneOf, startRound, stepRound } from '../../src/games/showdown/rules/round';
import { LEFT_TO_RIGHT } from '../../src/games/showdown/rules/tuning';
import { VERSIONS } from '../../src/games/showdown/rules/versions';
import { packReplay } from '../../src/storage/replays';

export { CONTESTS } from '../../src/games/showdown/game';

/** A match that deals only these contests. */
export const matchOf = (ids, parameters, holderOf) =>
  gameIn({ ...VERSIONS.at(-1), contests: ids }, parameters, holderOf);

/** Each makes a player of a contest, who is given the scene and the last tick's effects. */
export const bot = (skill) => (contest, player, random) => {
  const play = contest.createBot(player, SKILLS[skill], random);
  return ({ scene }) => play(scene);
};
export const listener = (skill) => (contest, player, random) => {
  const play = contest.createEarBot(player, SKILLS[skill], random);
  return ({ heard }) => play(heard);
};
export const idler = () => () => false;
export const holder = () => () => true;
/** About seven presses a second. */
export const masher = (_contest, _player, random) => {
  let isDown = false;
  return () => (isDown = random.below(4) === 0 ? !isDown : isDown);
};

/** Plays one contest to its end. `players` are by seat, and so are `helps` and the `winners`. */
export function playRound(contest, seed, players, { helps = [], afterTick } = {}) {
  const entrants = LEFT_TO_RIGHT.filter((seat) => seat < players.length).map((seat) => ({
    seat,
    help: helps[seat] ?? 0,
  }));
  const round = startRound(contest, entrants, new Random(seed, 'round'));
  const hands = entrants.map(({ seat }, player) => {
    const random = new Random(seed, `seat ${seat}`);
    return seated(seat, players[seat](contest, player, random), random);
  });
  let heard = [];
  while (!round.winners) {
    const sensed = { scene: sceneOf(contest, round), heard, tick: round.tick };
    const moves = hands.flatMap((hand) => hand(sensed));
    heard = stepRound(contest, round, moves);
    afterTick?.(round, moves, heard);
  }
  return { round, winners: round.winners.map((player) => entrants[player].seat) };
}

const SEATS = [
  { hand: { kind: 'key', code: 'Space', label: 'Space' }, handicap: 0 },
  { hand: { kind: 'pad', index: 0 }, handicap: 2 },
  { hand: { kind: 'corner', seat: 2 }, handicap: 0 },
  { handicap: 0 },
];

/** A stored table, whose match bots have played for so many ticks, if any are given. */
export function tableOf(mostTicks, seats = SEATS) {
  const table = { version: 1, seats, speed: 100, isByEar: false, botSkill: 'novice' };
  if (!mostTicks) return table;
  const parameters = { seats: seats.map((seat) => seat?.handicap ?? '-').join(''), byEar: 0 };
  const { recording } = autoplay(gameIn(VERSIONS[0], parameters), 7, SKILLS.regular, { mostTicks });
  return { ...table, match: { seed: 7, rules: 1, parameters, replay: packReplay(recording) } };
}
