// Whether lines and reloads decide Carnival's score, and whether its later starts are fair.
import { SKILLS } from '../../../src/core/bots/bot';
import { Random } from '../../../src/core/random';
import { TICKS_PER_SECOND } from '../../../src/core/time';
import { gameOf } from '../../../src/games/duck-hunter/carnival';
import { createShooter, leadOf } from '../../../src/games/duck-hunter/carnivalBot';
import { createPlanner } from '../../../src/games/duck-hunter/carnivalPlanner';
import { SHOTS } from '../../../src/games/duck-hunter/rules/carnival/tuning';
import { VERSION_2 } from '../../../src/games/duck-hunter/rules/carnival/versions';
import { median, medianScore, play } from '../runs';

const regularWith = (plan, seed) => createShooter(plan, SKILLS.regular, new Random(seed, 'bot'));

/** It aims as well as the planner, shuns decoys and reloads in a lull, but shoots whatever came first. */
export function inOrderOfArrival(seed) {
  return regularWith(
    ({ things, shots }) => ({
      targets: things.filter(({ role }) => role === 'reward'),
      wouldReload: shots <= SHOTS / 2,
    }),
    seed,
  );
}

/** It waits for lines, but lets the gun run dry. */
function neverReloading(seed) {
  const plan = createPlanner(VERSION_2, leadOf(SKILLS.regular), 'usual');
  return regularWith((scene) => ({ ...plan(scene), wouldReload: false }), seed);
}

/** A run, and when an escape first took a life or a decoy a combo. */
function playWatched(game, seed) {
  let harmedAt = Infinity;
  function step(state, input) {
    const events = game.step(state, input);
    const has = (type) => events.some((event) => event.type === type);
    if (events.some(({ costsLife }) => costsLife) || (has('decoyHit') && has('comboLost')))
      harmedAt = Math.min(harmedAt, state.tick / TICKS_PER_SECOND);
    return events;
  }
  return { ...play({ ...game, step }, seed, 'regular'), harmedAt };
}

export function* measure(game, seeds) {
  const { tables, laterStarts } = game.info.versions.at(-1);
  const [, silver, gold] = tables[0].medals;
  const byBot = (botFor) =>
    medianScore(seeds.map((seed) => play(game, seed, 'regular', { bot: botFor(seed) })));
  const regular = seeds.map((seed) => playWatched(game, seed));
  const [planned, naive] = [medianScore(regular), byBot(inOrderOfArrival)];

  yield [
    'naive',
    'regular: in order of arrival, % of one who plans',
    (100 * naive) / planned,
    0,
    60,
  ];
  yield ['naiveMedal', 'regular: in order of arrival, % of silver', (100 * naive) / silver, 0, 99];
  yield [
    'noReloads',
    'regular: never reloading early, % of one who plans',
    (100 * byBot(neverReloading)) / planned,
    0,
    75,
  ];
  yield [
    'firstHarm',
    'regular: first life or combo lost to a hazard, s',
    median(regular.map(({ harmedAt }) => harmedAt)),
    0,
    45,
  ];

  const expert = seeds.map((seed) => play(game, seed, 'expert'));
  for (const [index, start] of laterStarts.entries()) {
    const later = gameOf(VERSION_2, start);
    for (const [skill, runs] of Object.entries({ regular, expert })) {
      const score = medianScore(seeds.map((seed) => play(later, seed, skill)));
      yield [
        'laterStart',
        `${skill}: from wave ${start}, % of the score from wave 1`,
        (100 * score) / medianScore(runs),
        80,
        120,
      ];
    }
    // Silver opens the first, and gold the rest.
    const medallists = [...regular, ...expert].filter(
      ({ score }) => score >= (index === 0 ? silver : gold),
    );
    yield [
      'opened',
      `lowest wave reached by a run that opens wave ${start}`,
      Math.min(...medallists.map(({ status }) => status.level)),
      start,
      Infinity,
    ];
  }
}
