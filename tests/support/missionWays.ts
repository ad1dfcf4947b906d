// How a bot changes its play for a mission. One that is not here is met by playing as usual.
//   roleOf: what to treat a thing as: a `reward`, or `none` to leave it alone
//   detours: places to visit as if they were rewards
//   dawdles: while to let things go
//   courtsHarm: while to take any harmful choice in wait-for-me
//   answer: the index of its choice between levels
import { distance } from '../../src/core/geometry';
import { FAR_EDGE, NEAR_EDGE } from '../../src/games/coin-collector/rules/square';
import { answersIn } from '../../src/games/coin-drop/rules/jackpot/shop/answers';
import { familyOf, heldOf } from '../../src/games/coin-drop/rules/jackpot/shop/families';
import { answerToPlayOn } from '../../src/games/coin-drop/rules/jackpot/shop/policy';

const shunning = (kind) => ({ roleOf: (thing) => (thing.kind === kind ? 'none' : undefined) });
const hasLivesToSpare = ({ status }) => status.figures.lives > 1;
const shopping = (taste) => ({ answer: (game) => answerToPlayOn(game, game.shop, taste) });
const kinOf = (perks, { id }) => heldOf(perks, familyOf(id)).length;

const collecting = shopping((offers, { perks }) =>
  offers.find((offer) => perks.length === 0 || (offer.stars === 1 && kinOf(perks, offer) > 0)),
);

const choosingTwist = (twist) => ({
  answer(game) {
    const answers = answersIn(game, game.shop);
    const usual = answerToPlayOn(game, game.shop);
    const wanted = answers.findIndex((answer) => answer.twist === twist);
    return answers[usual].type === 'playOn' && wanted >= 0 ? wanted : usual;
  },
});

function edgesLeft({ state }) {
  const { left, right, top, bottom } = state.tally.roamed;
  const { x, y } = state.player;
  return [
    left > NEAR_EDGE + 20 && { x: NEAR_EDGE, y },
    right < FAR_EDGE - 20 && { x: FAR_EDGE, y },
    top > NEAR_EDGE + 20 && { x, y: NEAR_EDGE },
    bottom < FAR_EDGE - 20 && { x, y: FAR_EDGE },
  ]
    .filter(Boolean)
    .map((place) => ({ ...place, role: 'reward' }));
}

function isByTheLastCoin({ scene: { player, things } }) {
  const coins = things.filter(({ role }) => role === 'reward');
  return coins.length === 1 && distance(coins[0], player) < 200;
}

export const WAYS = {
  'coin-drop/noUs': shunning('us'),
  'coin-drop/noRoman': shunning('roman'),
  'coin-drop/comeback': {
    roleOf: ({ kind }, { status, state }) =>
      kind === 'canadian' && state.level.wiped === 0 && status.score > 0 && status.score <= 50
        ? 'reward'
        : undefined,
  },
  'coin-drop/onTheGoal': {
    roleOf: ({ role, value }, { status }) =>
      role === 'reward' && status.score + value > 100 ? 'none' : undefined,
  },
  'coin-drop/walkAway': {
    answer: (game) =>
      game.pot >= 500
        ? answersIn(game, game.shop).findIndex(({ type }) => type === 'walkAway')
        : answerToPlayOn(game, game.shop),
  },
  'coin-drop/threeFamilies': shopping((offers, { perks }) =>
    offers.find((offer) => kinOf(perks, offer) === 0),
  ),
  'coin-drop/setOfThree': collecting,
  'coin-drop/setOfFive': collecting,
  'coin-drop/bags': choosingTwist('bags'),
  'coin-drop/blackout': choosingTwist('blackout'),
  'coin-collector/lastMoment': {
    dawdles: (simulation) =>
      simulation.status.figures.secondsLeft > 5 && isByTheLastCoin(simulation),
  },
  'coin-collector/edges': { detours: edgesLeft },
  'coin-collector/lastLife': { courtsHarm: hasLivesToSpare },
  'duck-hunter/narrowly': {
    dawdles: ({ status, scene }) =>
      status.figures.misses < 4 &&
      status.figures.misses + scene.things.filter(({ role }) => role === 'reward').length <= 4,
  },
  'duck-hunter/lastLife': {
    dawdles: (simulation) => simulation.state.wave.boss && hasLivesToSpare(simulation),
  },
  'prime-time/lastLife': { dawdles: hasLivesToSpare },
  'prime-time/lastLifeBoss': {
    dawdles: (simulation) => simulation.status.level >= 6 && hasLivesToSpare(simulation),
  },
};
