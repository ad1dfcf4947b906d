import { describe, expect, onTestFinished, test } from 'vitest';
import { autoplay } from '../../../src/core/bots/autoplay';
import { IDLE } from '../../../src/core/input';
import { itemWithId } from '../../../src/core/lists';
import { Simulation } from '../../../src/core/simulation';
import { replay } from '../../../src/core/replay';
import { REPERTOIRE } from '../../../src/games/prime-time/repertoire';
import { VERSION_2 } from '../../../src/games/prime-time/rules/versions';
import { stagingOf } from '../../../src/games/prime-time/view/wings';
import { setLanguage } from '../../../src/text/catalogue';
import { LANGUAGES } from '../../../src/text/languages';
import { playOut } from '../../support/arbitraries';
import { gameOf, seeds } from '../../support/games';
import { microgames, roundOf, winsRound } from '../../support/microgames';
import { blindPainter } from '../../support/painter';
import { playLive } from '../../support/scripts';

const TIERS = [1, 2, 3];
const PACES = [1, 1.5, 2.2];
/** Doing nothing wins these, which is their joke. */
const WON_BY_IDLING = new Set(['resist']);
const FLAWLESS = {
  reaction: 0.05,
  secondsPerBit: 0.01,
  aimError: 0,
  timingError: 0,
  headingErrorDegrees: 0,
};
const MASHING = Array.from({ length: 300 }, (_, index) => ({
  hold: 5,
  input: {
    ...IDLE,
    steer: (index * 7) % 32,
    presses: [
      { column: (index * 389) % 1024, row: (index * 631) % 1024, fraction: 0, touch: false },
    ],
  },
}));
const { words } = gameOf('prime-time', 'classic');

/** Plays by the advised choices, and returns all that was said and how many choices it took. */
function playUntimed(game, seed) {
  const run = new Simulation(game, seed);
  const [said, asked] = [[], []];
  while (run.status.phase !== 'over') {
    const { choices } = run;
    if (choices.length > 0) asked.push(choices);
    const { input = IDLE, ticks = 1 } = choices.find(({ isAdvised }) => isAdvised) ?? {};
    for (let tick = 0; tick < ticks; tick++)
      said.push(...run.step(input).flatMap(({ say }) => say ?? []));
  }
  const texts = [...said, ...asked.flat().flatMap(({ id, about }) => [`choice.${id}`, about])].map(
    (one) => words(one),
  );
  return { won: run.status.total === 1, texts, asked };
}

describe.each(microgames)('$id', (microgame) => {
  const cases = TIERS.flatMap((tier) =>
    PACES.map((pace) => ({
      game: roundOf(microgame, tier, pace),
      name: `tier ${tier}, pace ${pace}`,
      pace,
    })),
  );

  test('can be won and lost, ends in time, and replays to the same state, at every tier and pace', () => {
    for (const { game, name, pace } of cases) {
      for (const seed of seeds(3)) {
        let ticksInPlay = 0;
        const afterTick = ({ status }) => (ticksInPlay += Number(status.phase === 'playing'));
        const { simulation, recording } = autoplay(game, seed, FLAWLESS, { afterTick });
        expect(simulation.status.total, `${name}, seed ${seed}`).toBe(1);
        expect(ticksInPlay).toBeLessThanOrEqual((microgame.beats * 30) / pace + 2);
        expect(JSON.stringify(replay(game, seed, recording).state)).toBe(
          JSON.stringify(simulation.state),
        );
        expect(winsRound(game, seed, FLAWLESS, { bot: () => IDLE }), `idle at ${name}`).toBe(
          WON_BY_IDLING.has(microgame.id),
        );
      }
      expect(
        seeds(4).map((seed) => playOut(game, seed, MASHING).simulation.status.rounds.marks[0]),
        `mashed at ${name}`,
      ).toContain('lost');
    }
  });

  test('can be won by keys, through the real controller, at every tier', () => {
    for (const tier of TIERS) {
      const scores = seeds(4).map(
        (seed) => playLive(roundOf(microgame, tier), seed, 'keys').result.score,
      );
      // The hands are an expert's, errors and all, so one round may slip.
      expect(scores.filter((score) => score === 1).length, `tier ${tier}`).toBeGreaterThanOrEqual(
        3,
      );
    }
  });

  test('can be won untimed in a few choices, with words for all that is said', () => {
    for (const { game, name } of cases) {
      for (const seed of seeds(3)) {
        const { won, texts, asked } = playUntimed(game, seed);
        expect(won, `${name}, seed ${seed}`).toBe(true);
        expect(asked.length).toBeGreaterThan(0);
        expect(asked.length).toBeLessThanOrEqual(microgame.isBoss ? 60 : 25);
        expect(texts.filter((text) => /^$|undefined|NaN/.test(text))).toEqual([]);
      }
    }
  });

  test('lasts four to six seconds unless it is a boss, differs by seed and by tier, and has a one-word order', () => {
    const starts = TIERS.flatMap((tier) =>
      seeds(6).map((seed) => JSON.stringify(roundOf(microgame, tier).start(seed).round.state)),
    );
    expect(microgame.beats).toBeGreaterThanOrEqual(microgame.isBoss ? 16 : 8);
    expect(microgame.beats).toBeLessThanOrEqual(microgame.isBoss ? 36 : 12);
    expect(new Set(starts).size).toBeGreaterThan(6);
    expect(words(`${microgame.id}.order`)).toMatch(/^\p{L}+!$/u);
    for (const tier of TIERS) {
      const jokeOf = (outcome) => words({ id: `${microgame.id}.${outcome}`, values: { tier } });
      expect(jokeOf('lost')).not.toBe(jokeOf('won'));
    }
  });
});

describe.each(VERSION_2.microgames)('%s', (id) => {
  const { rules } = itemWithId(REPERTOIRE, id);

  /** The pictures in the first second of a round's joke. */
  function castOfJoke(tier, round) {
    const drawn = [];
    const note = ({ url, width }) => drawn.push(`${url} ${width}`);
    const painter = blindPainter({ draw: note, pose: note });
    for (const since of [0.2, 0.4, 0.6, 0.8, 1]) {
      const frame = { painter, words, tier, since, fraction: 0, outcome: round.outcome };
      stagingOf(id).view.draw(round.state, { ...frame, time: round.clock.time + since });
    }
    return [...new Set(drawn)].toSorted().join();
  }

  test('ends a win on another cast of pictures at each tier', () => {
    const casts = TIERS.map((tier) =>
      castOfJoke(tier, autoplay(roundOf(rules, tier), 1, FLAWLESS).simulation.state.round),
    );
    expect(new Set(casts).size).toBe(TIERS.length);
  });

  test.each(Object.keys(LANGUAGES))('tells another joke at each tier, in %s', async (language) => {
    onTestFinished(() => setLanguage('en'));
    await setLanguage(language);
    const jokes = TIERS.map((tier) =>
      ['won', 'lost'].map((outcome) => words(`${id}.${outcome}`, { tier })).join(' '),
    );
    expect([...new Set(jokes)]).toEqual(jokes);
  });
});

test('each has a backdrop and an order of its own', () => {
  expect(new Set(REPERTOIRE.map(({ backdrop }) => backdrop)).size).toBe(REPERTOIRE.length);
  expect(new Set(microgames.map(({ id }) => words(`${id}.order`))).size).toBe(REPERTOIRE.length);
});
