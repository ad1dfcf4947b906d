import { describe, expect, test } from 'vitest';
import { IDLE } from '../../../src/core/input';
import { TWISTS } from '../../../src/games/coin-drop/rules/jackpot/tuning';
import { BONUS } from '../../../src/games/coin-drop/rules/jackpot/wheel/tuning';
import { playByEar } from '../../balance/listeningBot';
import { seeds } from '../../support/games';
import { jackpot, JackpotTable, typesOf } from './jackpotTable';

const [PLAY_ON, WALK_AWAY] = [0, 1];
const CORNER = { x: 1, y: 1149 };
/** Twelve US coins and three Roman, in a row from a streak of nothing, pay at least this. */
const LEAST_OF_WAVE_1 = 440;

function afterWave1(seed = 1) {
  const table = new JackpotTable(seed);
  table.playWave();
  return table;
}

describe('the gamble', () => {
  test('walking away keeps the pot', () => {
    const table = afterWave1();
    const { score } = table.status;
    expect(score).toBeGreaterThanOrEqual(LEAST_OF_WAVE_1);
    expect(table.answer(WALK_AWAY).status.result).toMatchObject({ score, outcome: 'won' });
  });

  test('a late press cannot answer, and the question has a picture for each answer', () => {
    const table = afterWave1();
    table.wait(60, { ...IDLE, answer: 2 });
    expect(table.status.phase).toBe('between');
    for (const question of [table.question, table.answer(PLAY_ON).question])
      expect(new Set(question.map(({ picture }) => picture).filter(Boolean)).size).toBe(2);
  });

  test('leaving a wave, or failing it, leaves half of the pot and adds nothing', () => {
    const table = afterWave1();
    const half = table.status.score / 2;
    table.answer(PLAY_ON).answer(0).takeAll(['us'], 1);
    expect(table.status.result).toMatchObject({ score: half, outcome: 'unfinished' });
    table.untilPhase('over');
    expect(table.status.result).toMatchObject({ score: half, outcome: 'lost' });
    expect(table.status.ending.id).toBe('short');
  });

  test('a Canadian coin takes the wave’s money and the combo, and the ending says so', () => {
    const table = JackpotTable.with([], { streak: 20 }).takeAll(['us', 'roman'], 5);
    const { score } = table.status;
    table.take(table.next('canadian'));
    expect(table.status).toMatchObject({ score: 0, figures: { multiplier: 1 } });
    expect(table.untilPhase('over').cause).toContain(`You lost $${score} to the maple leaf`);
  });

  test('a twist’s bonus goes into the pot, but does not count towards the goal', () => {
    const table = JackpotTable.with(['pegs', 'wind']);
    table.playWave();
    expect(table.state.pot).toBe(Math.floor(table.status.score * 4.25));
    const short = JackpotTable.with(['pegs']).takeAll(['roman'], 2).untilPhase('over');
    expect(short.status).toMatchObject({ score: 100, result: { outcome: 'lost' } });
  });

  test('a goal is called out of reach only when the best play cannot meet it', () => {
    for (const seed of seeds(16)) {
      const table = JackpotTable.with([TWISTS[seed % 8]], { seed, number: 8 });
      table.until(() => table.status.stakes?.lostCause).playWave();
      expect(table.status.phase).toBe('over');
    }
  });
});

describe('the wheel', () => {
  test('offers two twists that pay differently and were not in the last wave, and stacks them', () => {
    const met = new Set();
    for (const seed of seeds(3)) {
      const table = afterWave1(seed);
      const taken = [];
      for (const stack of [1, 1, 1, 2, 2, 2, 2, 3, 3]) {
        const offers = table.answer(PLAY_ON).question.map(({ id }) => id);
        expect(BONUS[offers[0]]).not.toBe(BONUS[offers[1]]);
        expect(offers.filter((id) => table.wave.twists.includes(id))).toEqual([]);
        taken.unshift(offers[seed % 2]);
        expect(table.answer(seed % 2).wave.twists).toEqual(taken.slice(0, stack));
        for (const id of offers) met.add(id);
        table.playWave();
      }
    }
    expect(met.size).toBe(8);
  });

  test('the newest twist is met alone, and the others are announced before they act', () => {
    const table = JackpotTable.with(['wind', 'pegs', 'bags'], { number: 9 });
    const events = table.playWave();
    const order = ['gustComing', 'joining', 'joined', 'bounced'].map((type) =>
      typesOf(events).indexOf(type),
    );
    expect(order).toEqual(order.toSorted((one, other) => one - other));
    expect(order).not.toContain(-1);
    expect(table.words(events[order[1]].say)).toBe('Pegs and Money bags!');
    expect(events.findIndex(({ kind }) => kind === 'bag')).toBeGreaterThan(order[2]);
  });

  test('under any three twists, every coin keeps near the field and can be taken in its turn', () => {
    const stacks = TWISTS.flatMap((first, index) =>
      TWISTS.slice(index + 1).flatMap((second, gap) =>
        TWISTS.slice(index + gap + 2).map((third) => [first, second, third]),
      ),
    );
    for (const [seed, twists] of stacks.entries()) {
      const played = JackpotTable.with(twists, { seed, number: 9 });
      const faults = typesOf(played.playWave()).filter((type) => /reset|missed|Slipped/.test(type));
      expect([faults, played.status.phase], twists.join()).toEqual([[], 'between']);
      const idle = JackpotTable.with(twists, { seed, number: 9 });
      const isAstray = ({ x, y }) => x < 0 || x > 1000 || y < 0;
      idle.until(() => idle.status.phase === 'over' || idle.wave.falling.some(isAstray));
      expect(idle.status.phase, twists.join()).toBe('over');
    }
  });
});

describe('the combo', () => {
  test.each([
    [3, 10],
    [4, 20],
    [9, 30],
    [19, 40],
  ])('after %i in a row, a US coin pays $%i', (streak, score) => {
    const table = JackpotTable.with([], { streak });
    table.take(table.next('us'));
    expect(table.status.score).toBe(score);
  });

  test('a coin that is let go costs one step, and a miss costs them all', () => {
    const table = JackpotTable.with([], { streak: 22 });
    table.until(() => table.status.figures.multiplier !== 4);
    expect(table.status.figures.multiplier).toBe(3);
    table.pressAt(CORNER);
    expect(table.status.figures.multiplier).toBe(1);
  });

  test('it carries over to the next wave', () => {
    expect(afterWave1().answer(PLAY_ON).answer(0).state.combo.streak).toBe(15);
  });

  test('a fever turns Canadian coins to gold and rains more, which cost nothing to let go', () => {
    const table = JackpotTable.with([], { streak: 29 });
    const canadian = table.next('canadian');
    table.take(table.next('us'));
    expect(canadian).toMatchObject({ kind: 'us', role: 'reward' });
    const { length } = table.wave.waiting;
    const events = [...table.pressAt(CORNER), ...table.wait(297)];
    expect(typesOf(events).filter((type) => type === 'released')).toHaveLength(16);
    expect(table.wave.waiting).toHaveLength(length);
    table.wait(120);
    expect(table.state.combo.streak).toBe(30);
  });
});

test('the music gains a voice with the combo, and quickens while the goal slips away', () => {
  const musicOf = ({ state }) => jackpot.createView(jackpot.words).musicOf(state);
  const [idle, busy] = [JackpotTable.with([]), JackpotTable.with([]).takeAll(['us', 'roman'], 14)];
  const calm = musicOf(idle);
  idle.until(() => idle.wave.waiting.length < 3);
  expect(musicOf(idle).tempo).toBeGreaterThan(calm.tempo);
  expect(musicOf(busy)).toMatchObject({ tempo: calm.tempo, layers: calm.layers + 2 });
});

test('it can be played from its cues, and not without them', () => {
  const total = (options) =>
    seeds(3).reduce((sum, seed) => sum + playByEar(jackpot, seed, options).score, 0);
  expect(total()).toBeGreaterThan(3000 + 5 * total({ isDeaf: true }));
});
