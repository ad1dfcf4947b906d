import { SKILLS } from '../../src/core/bots/bot';
import { Random } from '../../src/core/random';
import { CONTEST_VIEWS, gameIn } from '../../src/games/showdown/game';
import { seated } from '../../src/games/showdown/rules/bots';
import { sceneOf, startRound, stepRound } from '../../src/games/showdown/rules/round';
import { LEFT_TO_RIGHT } from '../../src/games/showdown/rules/tuning';
import { VERSIONS } from '../../src/games/showdown/rules/versions';

export const CONTESTS = CONTEST_VIEWS.map(({ rules }) => rules);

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
