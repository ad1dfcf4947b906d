import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { autoplay } from '../../src/core/bots/autoplay';
import { SKILLS } from '../../src/core/bots/bot';
import { IDLE, pressAt } from '../../src/core/input';
import { Tape } from '../../src/core/recording';
import { replay } from '../../src/core/simulation';
import { anyPlay, anySeed, playOut } from '../support/arbitraries';
import { everyMode, loadedGames, seeds } from '../support/games';
import { Table } from '../support/table';

const QUICK = { seed: 1, numRuns: 12 };

function faultIn({ things, player }, { field, kinds }) {
  const bodies = player ? [...things, player] : things;
  const isNear = (place, size, radius) => place >= -2 * radius && place <= size + 2 * radius;
  if (new Set(things.map(({ id }) => id)).size < things.length) return 'ids repeat';
  if (!bodies.every(({ vx, vy, radius }) => Number.isFinite(vx + vy) && radius > 0))
    return 'bad figures';
  if (
    !bodies.every(
      ({ x, y, radius }) => isNear(x, field.width, radius) && isNear(y, field.height, radius),
    )
  )
    return 'astray';
  const isListed = ({ kind, role, label }) =>
    label && kinds.some((known) => known.kind === kind && known.role === role);
  return things.every(isListed) ? null : 'not in the legend';
}

describe.each(everyMode)('$name', ({ game, mode }) => {
  const setupFor = (seed) => ({ seed, mode, rules: game.info.rulesVersion });
  const faultOf = ({ state, status, scene }) =>
    JSON.stringify(game.status(state)) === JSON.stringify(status)
      ? faultIn(scene, game.info)
      : 'stale status';

  test('the same seed and input give the same run', () => {
    fc.assert(
      fc.property(anySeed, anyPlay, (seed, play) => {
        const { simulation, recording } = playOut(game, setupFor(seed), play);
        expect(JSON.stringify(replay(game, setupFor(seed), recording).state)).toBe(
          JSON.stringify(simulation.state),
        );
      }),
      QUICK,
    );
  });

  test('another seed gives another run', () => {
    const firstSights = seeds(10).map((seed) => {
      const table = new Table(game, mode, seed);
      return JSON.stringify(table.until(() => table.things.length > 0).things);
    });
    expect(new Set(firstSights).size).toBe(10);
  });

  test('the scene stays valid, and the status changes only along with an event', () => {
    fc.assert(
      fc.property(anySeed, anyPlay, (seed, play) => {
        const faults = new Set();
        playOut(game, setupFor(seed), play, (simulation) => faults.add(faultOf(simulation)));
        expect([...faults]).toEqual([null]);
      }),
      QUICK,
    );
  });

  test('so too through every level of a run that is played well', () => {
    const [faults, outcomes] = [new Set(), new Set()];
    for (const seed of seeds(4)) {
      const { simulation, recording } = autoplay(game, setupFor(seed), SKILLS.expert);
      const [table, tape] = [new Table(game, mode, seed), new Tape(recording)];
      while (table.tick < recording.ticks) {
        table.step(tape.inputAt(table.tick));
        faults.add(faultOf(table));
      }
      outcomes.add(simulation.status.level > 3 || simulation.status.result.outcome === 'won');
    }
    expect([...faults]).toEqual([null]);
    expect(outcomes).toContain(true);
  });

  test('every run ends with a result, idle or played, and then nothing moves', () => {
    for (const seed of seeds(5)) {
      const idle = new Table(game, mode, seed).untilPhase('over');
      for (const run of [idle, autoplay(game, setupFor(seed), SKILLS.regular).simulation]) {
        const { phase, result, ending } = run.status;
        const before = JSON.stringify(run.state);
        expect(phase).toBe('over');
        expect(ending.cause).not.toBe('');
        expect(result.tieBreak).toHaveLength(game.info.tieBreaks.length);
        expect(Number.isInteger(result.score) && result.score >= 0).toBe(true);
        const { things } = run.scene;
        const presses = [...things, { x: 1, y: 1 }].map((place) => pressAt(place, game.info.field));
        for (const answer of [0, 1, 2]) expect(run.step({ presses, steer: 0, answer })).toEqual([]);
        expect(JSON.stringify(run.state)).toBe(before);
        expect(run.choices).toEqual([]);
      }
    }
  });

  test('it can be won from the words of its choices alone', () => {
    const pick = (choices) =>
      choices.find(({ about }) => about.startsWith('best way')) ??
      choices.find(({ label }) => label === 'Walk away') ??
      choices[/resets|costs/.test(choices[0].about) ? 1 : 0];
    for (const seed of seeds(15)) {
      const table = new Table(game, mode, seed);
      while (table.status.phase !== 'over') {
        const { choices } = table;
        const { input, ticks } = choices.length > 0 ? pick(choices) : { input: IDLE, ticks: 1 };
        table.wait(ticks, input);
      }
      expect(table.status.result.outcome, `seed ${seed}`).toBe('won');
    }
  });

  test('its field is close to square, and its kinds differ in picture and in timbre', () => {
    const { field, kinds } = game.info;
    expect(Math.abs(Math.log(field.width / field.height))).toBeLessThan(0.2);
    expect(new Set(kinds.map(({ picture }) => picture)).size).toBe(kinds.length);
    expect(new Set(kinds.map(({ timbre }) => timbre)).size).toBe(kinds.length);
  });
});

test('no game takes the address of another, or of one of the shell’s screens', () => {
  const names = [
    ...loadedGames.map(({ info }) => info.id),
    'credits',
    'settings',
    'backup',
    'exit',
    'replay',
  ];
  expect(new Set(names).size).toBe(names.length);
});
