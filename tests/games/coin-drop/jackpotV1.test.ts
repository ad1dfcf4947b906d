import { expect, test } from 'vitest';
import { planOfWave } from '../../../src/games/coin-drop/rules/jackpotV1';
import { gameOf, seeds } from '../../support/games';
import { Table } from '../../support/table';

const REWARDS = ['us', 'roman', 'clock'];

function passWave(table = new Table(gameOf('coin-drop', 'jackpot', 1))) {
  return table.takeAll(REWARDS).until(() => table.choices.length > 0);
}

function answer(table, id) {
  table.step(table.choices.find((choice) => choice.id === id).input);
  return table;
}

test('each wave is faster and asks for more, and can still be passed', () => {
  for (const wave of seeds(200)) {
    const [now, next] = [planOfWave(wave), planOfWave(wave + 1)];
    expect(next.pace).toBeLessThan(now.pace);
    expect(next.goal).toBeGreaterThan(now.goal);
    expect(now.us * 10 + now.roman * 50).toBeGreaterThan(now.goal);
  }
});

test('it waits between waves for as long as the player likes', () => {
  const table = passWave();
  table.wait(5000);
  expect(
    table.choices.map(({ id, about }) => `${table.words(`choice.${id}`)}: ${table.words(about)}`),
  ).toEqual([
    'Play on: The next goal is $130.\nRisk $150',
    'Walk away: End the game here.\nKeep $300',
  ]);
});

test('walking away keeps the whole pot', () => {
  const table = passWave(answer(passWave(), 'playOn'));
  expect(answer(table, 'walkAway').status.result).toMatchObject({ score: 670, outcome: 'won' });
});

test('failing a wave costs half the pot, and adds nothing', () => {
  const table = answer(passWave(), 'playOn').takeAll(['us'], 12).finishLevel();
  expect(table.status.result).toMatchObject({ score: 150, outcome: 'lost' });
});

test('quitting in mid-wave cannot dodge the risk', () => {
  const table = passWave();
  expect(table.status.result.score).toBe(300);
  expect(answer(table, 'playOn').status.result.score).toBe(150);
});

test('it goes on past wave 3', () => {
  const table = passWave();
  for (let wave = 1; wave < 6; wave++) passWave(answer(table, 'playOn'));
  expect(table.status).toMatchObject({ phase: 'between', level: 6 });
});
