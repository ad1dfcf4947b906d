// Whether there is anything to decide in Jackpot's shop.
import { autoplay } from '../../../src/core/bots/autoplay';
import { SKILLS } from '../../../src/core/bots/bot';
import { Random } from '../../../src/core/random';
import { answersIn } from '../../../src/games/coin-drop/rules/jackpot/shop/answers';
import { answer, answerToPlayOn } from '../../../src/games/coin-drop/rules/jackpot/shop/policy';
import { FAMILIES, SLOTS } from '../../../src/games/coin-drop/rules/jackpot/shop/tuning';
import { TWISTS } from '../../../src/games/coin-drop/rules/jackpot/tuning';
import { waveWith } from '../../games/coin-drop/machineTable';
import { gameOf } from '../../support/games';
import { mean } from '../../support/statistics';
import { median, medianScore, percentOf, play } from '../runs';

/** It takes the free perk whatever that is, and after it only perks of its family. */
export const buildsOn =
  (family) =>
  (offers, { perks, wave }) => {
    const isWhole = perks.filter(({ id }) => family.perks.includes(id)).length === SLOTS;
    const own = offers.find(
      ({ id, stars }) => family.perks.includes(id) && (stars > 1 || !isWhole),
    );
    return own ?? (wave.number === 1 ? offers[0] : undefined);
  };

const buysAtRandom = (offers, { seed, wave }) =>
  offers[new Random(seed, `whim ${wave.number}`).below(offers.length)];

export const shopping = (game, taste) => ({
  ...game,
  answer: (state, policy) => answer(state, policy, taste),
});

/** Runs, each with the most coins and change that it had on the field, and its last state. */
function runsOf(game, seeds, skill = 'regular') {
  return seeds.map((seed) => {
    const seen = { peak: 0, ticks: 0 };
    function afterTick({ state }) {
      seen.peak = Math.max(
        seen.peak,
        state.wave.falling.length + (state.machine?.change.length ?? 0),
      );
      seen.ticks += Number(state.phase === 'playing');
      seen.state = state;
    }
    return { ...play(game, seed, skill, { afterTick }), ...seen };
  });
}

/** One run would be a matter of chance, so it is the median over the middle tenth by score. */
function peakOfMedianRun(runs) {
  const ranked = runs.toSorted((one, other) => one.score - other.score);
  const middle = ranked.slice(Math.floor(0.45 * runs.length), Math.ceil(0.55 * runs.length));
  return median(middle.map(({ peak }) => peak));
}

const pressRate = (runs) =>
  median(runs.map(({ status, ticks }) => (60 * status.counts.presses) / ticks));

/** Whether a run that walked away would have failed the next wave. */
function failsNextWave(game, { state }) {
  const { number } = state.wave;
  const oneMore = (now, policy) =>
    now.wave.number === number ? answerToPlayOn(now, now.shop) : game.answer(now, policy);
  const { status } = play({ ...game, answer: oneMore }, state.seed, 'regular');
  return status.level === number + 1 && status.result.outcome === 'lost';
}

const walksAway = (state) =>
  answersIn(state, state.shop).findIndex(({ type }) => type === 'walkAway');

/** A regular's mean money from wave 5 alone, over 96 seeds at most. */
function worthOf(game, seeds, perks, twist) {
  const moneyFrom = (seed) => {
    const start = () => waveWith(seed, perks, [twist ?? TWISTS[seed % TWISTS.length]]);
    const { simulation } = autoplay({ ...game, start, answer: walksAway }, seed, SKILLS.regular);
    return simulation.state.finished[0].score;
  };
  return mean(seeds.slice(0, 96).map(moneyFrom));
}

export function* measure(game, seeds) {
  const usual = runsOf(game, seeds);
  const random = runsOf(shopping(game, buysAtRandom), seeds);
  const nothing = runsOf(
    shopping(game, () => undefined),
    seeds,
  );
  const against = (runs) => medianScore(usual) / medianScore(runs);
  yield ['random', 'regular: one family, against perks at random', against(random), 2, Infinity];
  yield ['nothing', 'regular: one family, against no perks', against(nothing), 4, Infinity];

  const builders = FAMILIES.map((family) => runsOf(shopping(game, buildsOn(family)), seeds));
  const medians = builders.map(medianScore);
  for (const [index, { id }] of FAMILIES.entries())
    yield ['family', `regular: median score on the family ${id}`, medians[index], 0, Infinity];
  yield [
    'families',
    'the best family against the worst',
    Math.max(...medians) / Math.min(...medians),
    1,
    2,
  ];

  const expert = runsOf(game, seeds, 'expert');
  for (const [who, runs, least] of [
    ['regular with no perks', nothing, 0],
    ['regular', usual, 40],
    ['expert', expert, 100],
  ])
    yield [
      'peak',
      `${who}: coins at the peak of the median run`,
      peakOfMedianRun(runs),
      least,
      Infinity,
    ];

  const earlier = gameOf(game.cabinet.id, game.mode, 2);
  for (const [skill, runs] of Object.entries({ regular: usual, expert })) {
    const share = (100 * pressRate(runs)) / pressRate(runsOf(earlier, seeds, skill));
    yield ['presses', `${skill}: presses a second, % of version 2’s`, share, 0, 100];
  }

  const stopped = usual.filter(({ status }) => status.result.outcome === 'won');
  const failsAtStop = percentOf(stopped, (run) => failsNextWave(game, run));
  yield ['stop', 'regular: fails the wave that the usual policy declines, %', failsAtStop, 25, 60];
  const reached = usual.filter(({ status }) => status.level >= 4);
  const endsThere = percentOf(reached, ({ status }) => status.level === 4);
  yield ['doubt', 'regular: runs that reach wave 4 and end there, %', endsThere, 5, 50];

  const twists = TWISTS.map((twist) => worthOf(game, seeds, [], twist));
  yield [
    'twists',
    'regular: the best twist’s money against the worst’s',
    Math.max(...twists) / Math.min(...twists),
    1,
    1.3,
  ];

  const all = [...builders.flat(), ...random].toSorted((one, other) => other.score - one.score);
  const best = all.slice(0, Math.ceil(all.length / 10));
  const bare = worthOf(game, seeds, []);
  for (const id of FAMILIES.flatMap(({ perks }) => perks)) {
    const share = percentOf(best, ({ state }) => state.perks.some((held) => held.id === id));
    const alone = (worthOf(game, seeds, [id]) / bare).toFixed(2);
    yield ['perk', `${id} (alone, ${alone}x a wave): in the best tenth, %`, share, 5, 60];
  }
}
