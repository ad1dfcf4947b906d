import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { autoplay } from '../../src/core/bots/autoplay';
import { SKILLS } from '../../src/core/bots/bot';
import { IDLE, pressAt } from '../../src/core/input';
import { Tape } from '../../src/core/recording';
import { replay } from '../../src/core/replay';
import { Simulation } from '../../src/core/simulation';
import { anyPlay, anySeed, playOut } from '../support/arbitraries';
import { cabinets, everyVersion, seeds } from '../support/games';
import { Table } from '../support/table';

const QUICK = { seed: 1, numRuns: 12 };

function faultIn({ things, player }, { field, info: { kinds } }) {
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
  const isListed = ({ kind, role }) =>
    kinds.some((known) => known.kind === kind && known.role === role);
  return things.every(isListed) ? null : 'not in the legend';
}

const totalsIn = ({ readouts }) => readouts.filter(({ isTotal }) => isTotal).length;

/** Puts into words all that a run has to say just now. A missing message throws. */
function sayAll({ status, choices, scene }, events, { words, info }) {
  const { readouts, banner, stakes, ending } = status;
  const messages = [
    ...[...readouts, ...(ending?.facts ?? [])].flatMap(({ id, value }) => [`readout.${id}`, value]),
    ...choices.flatMap(({ id, about }) => [`choice.${id}`, about]),
    ...['title', 'cause'].map(
      (part) => ending && { id: `ending.${ending.id}.${part}`, values: ending.values },
    ),
    banner?.lead,
    banner?.title,
    banner?.detail,
    stakes?.lostCause,
    stakes?.costOfLeaving,
    ...events.map(({ say }) => say),
  ];
  const isKnown =
    info.schemes.includes(status.scheme) &&
    scene.things.every(({ kind }) => status.lesson?.kinds?.includes(kind) ?? true);
  return isKnown
    ? messages.filter(Boolean).map((said) => words(said))
    : ['undefined scheme or kind'];
}

describe.each(everyVersion)('$name', (game) => {
  const { mode } = game;
  const [bronze] = game.info.versions[game.rules - 1].tables[0].medals;
  const isGood = ({ result, total }) => result?.outcome === 'won' || total >= bronze;
  let reported = {};
  function faultOf({ state, status, scene }) {
    if (status !== reported.status) reported = { status, text: JSON.stringify(status) };
    if (JSON.stringify(game.status(state)) !== reported.text) return 'stale status';
    // The score to beat needs a total to stand next to.
    return totalsIn(status) === 1 ? faultIn(scene, game) : 'not one total';
  }

  test('another seed gives another run', () => {
    const firstSights = seeds(10).map((seed) => {
      const table = new Table(game, mode, 1000 * seed);
      const sights = [0, 1, 2].map(() => {
        table.until(() => table.things.length > 0 || table.status.phase === 'over');
        const sight = JSON.stringify([table.tick, table.scene]);
        table.wait(400);
        return sight;
      });
      return sights.join();
    });
    expect(new Set(firstSights).size).toBe(10);
  });

  test('the scene stays valid, one readout is the total, the status changes only along with an event, and the same seed and input give the same run', () => {
    fc.assert(
      fc.property(anySeed, anyPlay, (seed, play) => {
        const faults = new Set();
        const { simulation, recording } = playOut(game, seed, play, (run) =>
          faults.add(faultOf(run)),
        );
        expect([...faults]).toEqual([null]);
        expect(JSON.stringify(replay(game, seed, recording).state)).toBe(
          JSON.stringify(simulation.state),
        );
      }),
      QUICK,
    );
  });

  test('so too through every level of a run that is played well', () => {
    const faults = new Set([faultOf(new Simulation(game, 1))]);
    const isPlayedWell = seeds(4).some((seed) => {
      const { simulation } = autoplay(game, seed, SKILLS.expert, {
        afterTick: (run) => faults.add(faultOf(run)),
      });
      return isGood(simulation.status);
    });
    expect([...faults]).toEqual([null]);
    expect(isPlayedWell).toBe(true);
  });

  test('every run ends with a result, idle or played, and then nothing moves', () => {
    for (const seed of seeds(3)) {
      const idle = new Table(game, mode, seed).untilPhase('over');
      for (const run of [idle, autoplay(game, seed, SKILLS.regular).simulation]) {
        const { phase, result, ending } = run.status;
        const before = JSON.stringify(run.state);
        expect(phase).toBe('over');
        expect(game.words(`ending.${ending.id}.cause`, ending.values)).not.toBe('');
        expect(result.tieBreak).toHaveLength(game.info.tieBreaks.length);
        expect(Number.isInteger(result.score) && result.score >= 0).toBe(true);
        const { things } = run.scene;
        const presses = [...things, { x: 1, y: 1 }].map((place) => pressAt(place, game.field));
        for (const answer of [0, 1, 2]) expect(run.step({ presses, steer: 0, answer })).toEqual([]);
        expect(JSON.stringify(run.state)).toBe(before);
        expect(run.choices).toEqual([]);
      }
    }
  });

  test('its choices alone, with no timing, can win it or a medal, and all that it says has words', () => {
    const said = new Set();
    for (const seed of seeds(4)) {
      const table = new Table(game, mode, seed);
      while (table.status.phase !== 'over' && !isGood(table.status)) {
        const { input = IDLE, ticks = 1 } = table.choices.find(({ isAdvised }) => isAdvised) ?? {};
        const events = table.wait(ticks, input);
        const hasNews = seed < 3 && (events.length > 0 || table.choices.length > 0);
        if (hasNews) for (const text of sayAll(table, events, game)) said.add(text);
      }
      expect(isGood(table.status), `seed ${seed}`).toBe(true);
    }
    const idle = new Table(game, mode, 1);
    while (idle.status.phase !== 'over') {
      const events = idle.step(IDLE);
      if (events.length > 0) for (const text of sayAll(idle, events, game)) said.add(text);
    }
    expect([...said].filter((text) => /^$|undefined|NaN/.test(text))).toEqual([]);
  });

  test('its counts add up to what its events told', () => {
    const { simulation, recording } = autoplay(game, 2, SKILLS.regular);
    const [table, tape] = [new Table(game, mode, 2), new Tape(recording)];
    const told = {};
    while (table.tick < recording.ticks) {
      const taken = table.step(tape.inputAt(table.tick)).filter(({ type }) => type === 'taken');
      for (const { kind } of taken.flatMap((event) => event.line ?? event))
        told[`taken.${kind}`] = (told[`taken.${kind}`] ?? 0) + 1;
    }
    const counts = Object.entries(simulation.status.counts);
    expect(Object.fromEntries(counts.filter(([name]) => name.startsWith('taken.')))).toEqual(told);
    expect(counts.every(([, count]) => Number.isInteger(count) && count >= 0)).toBe(true);
    expect(counts.some(([, count]) => count > 0)).toBe(true);
  });

  test('the shell has words for it', () => {
    const { kinds, tieBreaks } = game.info;
    const ids = [
      'title',
      'tagline',
      'lesson',
      'name',
      'table',
      ...kinds.flatMap(({ kind, picture }) => [
        `kind.${kind}`,
        ...(picture ? [`worth.${kind}`] : []),
      ]),
      ...tieBreaks.flatMap(({ id }) => [`tieBreak.${id}`, `tieBreak.${id}.inText`]),
    ];
    expect(ids.filter((id) => game.words(id) === '')).toEqual([]);
  });

  test('its field is close to square, and its kinds differ in picture and in timbre', () => {
    const { field } = game;
    const { kinds } = game.info;
    expect(Math.abs(Math.log(field.width / field.height))).toBeLessThan(0.2);
    const pictures = kinds.flatMap(({ picture }) => picture ?? []);
    expect(new Set(pictures).size).toBe(pictures.length);
    expect(new Set(kinds.map(({ timbre }) => timbre)).size).toBe(kinds.length);
  });
});

test('no game takes the address of another, or of one of the shell’s screens', () => {
  const names = [
    ...cabinets.map(({ id }) => id),
    'credits',
    'settings',
    'backup',
    'exit',
    'replay',
  ];
  expect(new Set(names).size).toBe(names.length);
});
