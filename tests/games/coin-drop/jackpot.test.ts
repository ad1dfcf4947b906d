import { expect, test } from 'vitest';
import { planOf } from '../../../src/games/coin-drop/rules/tuning';
import { coinDrop, seeds } from '../../support/games';
import { Table } from '../../support/table';

const REWARDS = ['us', 'roman', 'clock'];

function passWave(table = new Table(coinDrop, 'jackpot')) {
  return table.takeAll(REWARDS).until(() => table.choices.length > 0);
}

function answer(table, label) {
  table.step(table.choices.find((choice) => choice.label === label).input);
  return table;
}

test('each wave is faster and asks for more, and can still be passed', () => {
  for (const wave of seeds(200)) {
    const [now, next] = [planOf(true, wave), planOf(true, wave + 1)];
    expect(next.pace).toBeLessThan(now.pace);
    expect(next.goal).toBeGreaterThan(now.goal);
    expect(now.us * 10 + now.roman * 50).toBeGreaterThan(now.goal);
  }
});

test('it waits between waves for as long as the player likes', () => {
  const table = passWave();
  table.wait(5000);
  expect(table.choices.map(({ label, about }) => `${label}: ${about}`)).toEqual([
    'Play on: goal $130, risking $150',
    'Walk away: keep $300',
  ]);
});

test('walking away keeps the whole pot', () => {
  const table = passWave(answer(passWave(), 'Play on'));
  expect(answer(table, 'Walk away').status.result).toMatchObject({ score: 670, outcome: 'won' });
});

test('failing a wave costs half the pot, and adds nothing', () => {
  const table = answer(passWave(), 'Play on').takeAll(['us'], 12).finishLevel();
  expect(table.status.result).toMatchObject({ score: 150, outcome: 'lost' });
});

test('quitting in mid-wave cannot dodge the risk', () => {
  const table = passWave();
  expect(table.status.result.score).toBe(300);
  expect(answer(table, 'Play on').status.result.score).toBe(150);
});

test('it goes on past wave 3', () => {
  const table = passWave();
  for (let wave = 1; wave < 6; wave++) passWave(answer(table, 'Play on'));
  expect(table.status).toMatchObject({ phase: 'between', level: 6 });
});
