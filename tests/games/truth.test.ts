// What a run says of itself, held against what then happens in it.
import { describe, expect, test } from 'vitest';
import { autoplay } from '../../src/core/bots/autoplay';
import { SKILLS } from '../../src/core/bots/bot';
import { IDLE, pressAt, pressing } from '../../src/core/input';
import { marksOf } from '../../src/sharing/marks';
import { describe as speak } from '../../src/store/narration';
import { everyVersion, gameOf, hunter, seeds } from '../support/games';
import { blindPainter } from '../support/painter';
import { MachineTable } from './coin-drop/machineTable';
import { Table } from '../support/table';

const carnival = gameOf('duck-hunter', 'carnival');
const jackpot = gameOf('coin-drop', 'jackpot');
const night = gameOf('coin-collector', 'night');

const PASSES = ['passed', 'waveCleared', 'cleared'];
const ofLevels = everyVersion.filter(
  ({ cabinet, info }) => cabinet.id === 'coin-drop' || (info.isEndless && !cabinet.rounds),
);

test.each(ofLevels)('whenever $name is saved, it has a mark for each finished level', (game) => {
  const [table] = game.info.versions[game.rules - 1].tables;
  const [shown, due] = [[], []];
  for (const seed of seeds(3)) {
    const marks = [];
    let saved;
    const step = (state, input) => {
      const events = game.step(state, input);
      for (const { type } of events) if (PASSES.includes(type)) marks.push('won');
      return events;
    };
    autoplay({ ...game, step }, seed, seed === 2 ? SKILLS.novice : SKILLS.regular, {
      bot: seed === 1 ? () => IDLE : undefined,
      afterTick({ status }) {
        const { result } = status;
        if (JSON.stringify(result) === saved) return;
        saved = JSON.stringify(result);
        if (result.outcome === 'lost') marks.push('lost');
        // Classic's last level ends the run in place of being announced as passed.
        if (result.outcome === 'won' && !game.info.isEndless) marks.push('won');
        shown.push(marksOf(status, table).join());
        due.push(marks.join());
      },
    });
  }
  expect(due.join()).toMatch(/lost.*won,won/);
  expect(shown).toEqual(due);
});

test.each([carnival, gameOf('coin-drop', 'jackpot', 2), hunter])(
  'an untimed choice in $name pays what it says',
  (game) => {
    const [said, paid] = [[], []];
    const table = new Table(game);
    while (table.status.phase !== 'over' && said.length < 90) {
      const choice = table.choices.find(({ isAdvised }) => isAdvised);
      const events = table.step(choice?.input ?? IDLE);
      const gain = events.find(({ type }) => type === 'taken');
      // A bag pays only through its coins.
      if (!gain || gain.kind === 'bag') continue;
      const { values } = choice.about;
      said.push((values.target?.values ?? values).amount);
      paid.push(gain.points ?? gain.amount);
    }
    expect(said.length).toBeGreaterThan(30);
    expect(said).toEqual(paid);
  },
);

test('an untimed choice in Jackpot pays what it says, with its change, the twist and the perks', () => {
  const table = MachineTable.with(['magnet', 'closeShave', 'nestEgg', 'polish'], ['wind']);
  const [said, paid] = [[], []];
  while (table.status.phase === 'playing') {
    const choice = table.choices.find(({ isAdvised }) => isAdvised);
    const haul = table.step(choice?.input ?? IDLE).find(({ type }) => type === 'hauled');
    if (choice?.id !== 'take') continue;
    said.push(choice.about.values.amount);
    paid.push(haul.amount);
  }
  expect(new Set(said).size).toBeGreaterThan(10);
  expect(said).toEqual(paid);
});

describe('where the score stops at 0', () => {
  const MOMENT = { fraction: 0, elapsed: 0, seconds: 0 };

  /** The words that float up, and those that are spoken. */
  function toldOf(table, game, events) {
    const written = [];
    const write = (text) => written.push(text);
    const painter = blindPainter({ field: game.field, baked: () => ({ bitmaps: [] }), write });
    const view = game.createView(game.words);
    for (const event of events) view.react(event, { play() {} }, painter);
    view.draw(table.state, MOMENT, painter);
    return [...written, ...events.flatMap(({ say }) => (say ? game.words(say) : []))];
  }

  describe.each([hunter, carnival])('a decoy in $name', (game) => {
    test.each([
      [80, ['−50', 'Decoy! Minus 50.']],
      [20, ['−20', 'Decoy! Minus 20.']],
      [0, ['Decoy!', 'Decoy!']],
    ])('is said to take what it takes of %i', (score, told) => {
      const table = new Table(game);
      const decoy = table.until(() => table.things.some(({ x }) => x > 200 && x < 800)).things[0];
      table.state.flying = [Object.assign(decoy, { kind: 'decoy', role: 'hazard', value: -50 })];
      table.state.score = score;
      const events = table.take(decoy).filter(({ type }) => type === 'decoyHit');
      expect(toldOf(table, game, events)).toEqual(told);
    });
  });

  test.each([
    [30, 'Miss −10', ['−2']],
    [1, 'Miss −1', ['−1']],
    [0, 'Miss', []],
  ])('an escape and an empty shot are said to take what they take of %i', (score, miss, shot) => {
    const table = new Table(hunter);
    table.state.score = score;
    const sky = pressing(pressAt({ x: 500, y: 990 }, hunter.field));
    expect(toldOf(table, hunter, table.step(sky))).toEqual(shot);
    table.state.score = score;
    let events = [];
    while (table.status.figures.misses === 0) events = table.step(IDLE);
    expect(toldOf(table, hunter, events)[0]).toBe(miss);
  });

  test('the result does not claim that every escape was paid for', () => {
    expect(new Table(hunter).untilPhase('over').cause).toBe(
      'Five ducks got away. Each costs 10 points, down to 0.',
    );
  });
});

describe('the status key', () => {
  function heard(game, change) {
    const { state } = new Table(game).untilPhase('playing');
    change(state);
    return speak({ status: game.status(state), choices: [] }, game.words);
  }

  describe.each([jackpot, carnival, night])('in $name', (game) => {
    test.each([
      [{ streak: 7 }, /Combo ×2\..* 3 more in a row for ×3\./],
      [{ streak: 22 }, /Combo ×4\..* 8 more in a row for a fever\./],
      [{ streak: 30, feverTicks: 100 }, /Combo ×4\..* Fever!/],
    ])('speaks the combo meter at %j, once', (combo, told) => {
      const text = heard(game, (state) => Object.assign(state.combo, combo));
      expect(text).toMatch(told);
      expect(text.match(/Combo/g)).toHaveLength(1);
    });
  });

  test.each([
    [{ shots: 4, reloadTicks: 0 }, '4 shots left.'],
    [{ shots: 0, reloadTicks: 9 }, 'Reloading.'],
  ])('speaks the gun at %j', (gun, told) => {
    expect(heard(carnival, (state) => (state.gun = gun))).toContain(told);
  });

  test('speaks what is left of a boss', () => {
    const text = heard(carnival, ({ wave }) => (wave.boss = { health: 7 }));
    expect(text).toContain('7 weak points to hit.');
  });
});
