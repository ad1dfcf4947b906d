// Whether Night Run gives a player anything to decide, how soon, and whether later starts are fair.
import { SKILLS } from '../../../src/core/bots/bot';
import { Random } from '../../../src/core/random';
import { TICKS_PER_SECOND } from '../../../src/core/time';
import { nightRun } from '../../../src/games/coin-collector/night';
import { createLoot, isOnTrail } from '../../../src/games/coin-collector/rules/night/things';
import { median, medianScore, play } from '../runs';

/**
 * The game's own bot, to which every coin looks alike. So it walks to the nearest reward, round walls
 * and through pipes, and dodges just as well.
 */
export function takerOfTheNearest(game, seed) {
  const bot = game.createBot(SKILLS.regular, new Random(seed, 'bot'), 'usual');
  const loose = (thing) => (isOnTrail(thing) ? createLoot('coin', thing.id, thing) : thing);
  return (scene) => bot({ ...scene, things: scene.things.map(loose) });
}

export function* measure(game, seeds) {
  const { tables, laterStarts } = game.info.versions[game.rules - 1];
  const [, silver] = tables[0].medals;

  const regular = seeds.map((seed) => {
    let firstHit;
    const afterTick = ({ tick, status }) => {
      if (status.figures.lives < 3) firstHit ??= tick / TICKS_PER_SECOND;
    };
    const run = play(game, seed, 'regular', { afterTick });
    return { ...run, firstHit: firstHit ?? run.seconds };
  });
  const nearest = medianScore(
    seeds.map((seed) => play(game, seed, 'regular', { bot: takerOfTheNearest(game, seed) })),
  );
  yield [
    'nearest',
    'regular who takes the nearest: % of a planner’s median',
    (100 * nearest) / medianScore(regular),
    0,
    60,
  ];
  yield [
    'nearestMedal',
    'regular who takes the nearest: median, % of silver',
    (100 * nearest) / silver,
    0,
    99,
  ];
  yield [
    'firstHit',
    'regular: first lost life, median, s',
    median(regular.map(({ firstHit }) => firstHit)),
    0,
    45,
  ];

  const expert = seeds.map((seed) => play(game, seed, 'expert'));
  for (const start of laterStarts) {
    const later = nightRun(game.rules, start);
    for (const [skill, fromFirst] of Object.entries({ regular, expert })) {
      const share =
        medianScore(seeds.map((seed) => play(later, seed, skill))) / medianScore(fromFirst);
      yield [
        'laterStart',
        `${skill}: median from map ${start}, % of that from map 1`,
        100 * share,
        75,
        125,
      ];
    }
  }
}
