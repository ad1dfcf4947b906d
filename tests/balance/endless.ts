// The figures that say whether an endless mode is worth coming back to.
import { SKILLS } from '../../src/core/bots/bot';
import { IDLE, pressAt, pressing, steering } from '../../src/core/input';
import { Random } from '../../src/core/random';
import { isRewardInView } from '../../src/core/scene';
import { playLive } from '../support/scripts';
import { mean } from '../support/statistics';
import { playByEar } from './listeningBot';
import { median, medianScore, percentOf, play, scores } from './runs';

/** Eight presses a second, anywhere, and a new direction for each. */
export function masher({ field }, seed) {
  const random = new Random(seed, 'mash');
  let input = IDLE;
  return () => {
    if (random.below(8) > 0) return input;
    input = steering(random.below(32));
    const place = { x: random.between(0, field.width), y: random.between(0, field.height) };
    return { ...pressing(pressAt(place, field)), steer: input.steer };
  };
}

/** Two tries at a seed share only what the seed explains, so their correlation is its share. */
function correlation(first, second) {
  const [a, b] = [first, second].map((values) => {
    const centre = mean(values);
    return values.map((value) => value - centre);
  });
  const product = (one, other) => mean(one.map((value, index) => value * other[index]));
  return product(a, b) / Math.sqrt(product(a, a) * product(b, b));
}

/** Yields `[id, label, figure, lowest, highest]`, as each is measured. */
export function* measureEndless(game, seeds) {
  const all = (skill, options = () => ({})) =>
    seeds.map((seed) => play(game, seed, skill, options(seed)));
  const ticks = { playing: 0, empty: 0 };
  function afterTick({ status, scene }) {
    if (status.phase !== 'playing') return;
    ticks.playing++;
    if (!scene.player && !scene.things.some((thing) => isRewardInView(thing, game.field)))
      ticks.empty++;
    else if (scene.things.length === 0) ticks.empty++;
  }
  const [novice, regular, expert] = [
    all('novice'),
    all('regular', () => ({ afterTick })),
    all('expert'),
  ];
  const medianSeconds = (runs) => median(runs.map(({ seconds }) => seconds));
  const step = game.info.schemes.length > 1 ? 1.3 : 1.8;

  yield ['noviceTime', 'novice: median run, s', medianSeconds(novice), 45, Infinity];
  yield ['expertTime', 'expert: median run, s', medianSeconds(expert), 180, 480];
  yield [
    'ends',
    'expert: runs that end, %',
    percentOf(expert, ({ hasEnded }) => hasEnded),
    100,
    100,
  ];
  for (const [skill, runs] of Object.entries({ novice, regular, expert }))
    yield ['score', `${skill}: median score`, medianScore(runs), 0, Infinity];
  yield [
    'regularStep',
    'median score, regular over novice',
    medianScore(regular) / medianScore(novice),
    step,
    Infinity,
  ];
  yield [
    'expertStep',
    'median score, expert over regular',
    medianScore(expert) / medianScore(regular),
    step,
    Infinity,
  ];
  yield [
    'empty',
    'regular: time with nothing to act on, %',
    (100 * ticks.empty) / ticks.playing,
    0,
    15,
  ];

  const again = all('expert', () => ({ attempt: 2 }));
  yield [
    'seedShare',
    'expert: variance that the seed explains, %',
    Math.max(0, 100 * correlation(scores(expert), scores(again))),
    0,
    30,
  ];

  const share = (runs) => (100 * mean(scores(runs))) / mean(scores(novice));
  yield [
    'masher',
    'masher: mean score, % of the novice’s',
    share(all('novice', (seed) => ({ bot: masher(game, seed) }))),
    0,
    99,
  ];
  yield [
    'idler',
    'idler: mean score, % of the novice’s',
    share(all('novice', () => ({ bot: () => IDLE }))),
    0,
    99,
  ];

  const byKeys = seeds.map(
    (seed) => playLive(game, seed, 'keys', { skill: SKILLS.regular }).result,
  );
  yield [
    'keys',
    'regular: median score by keys, % of the pointer’s',
    (100 * medianScore(byKeys)) / medianScore(regular),
    70,
    130,
  ];
  const byEar = seeds.slice(0, 30).map((seed) => playByEar(game, seed));
  yield [
    'ear',
    'listening bot, 30 seeds: runs that score, %',
    percentOf(byEar, ({ score }) => score > 0),
    70,
    100,
  ];

  if (game.info.schemes.length > 1) return;
  const [bold, careful] = ['bold', 'careful'].map((policy) =>
    scores(all('regular', () => ({ policy }))),
  );
  yield [
    'bold',
    'regular: seeds where bold beats careful, %',
    percentOf(bold, (score, index) => score > careful[index]),
    25,
    75,
  ];
  yield [
    'careful',
    'regular: seeds where careful beats bold, %',
    percentOf(bold, (score, index) => score < careful[index]),
    25,
    75,
  ];
}
