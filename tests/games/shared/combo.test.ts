import { expect, test } from 'vitest';
import {
  breakCombo,
  createCombo,
  extendCombo,
  isFever,
  multiplierOf,
  slipCombo,
  tickCombo,
} from '../../../src/games/shared/rules/combo';

function comboOf(streak) {
  const [combo, events] = [createCombo(), []];
  const earned = Array.from({ length: streak }, () => extendCombo(combo, events));
  return { combo, events, earned };
}

test('the fifth reward in a row earns x2, the tenth x3 and the twentieth x4', () => {
  const { earned, events } = comboOf(29);
  expect([2, 3, 4].map((multiplier) => earned.indexOf(multiplier) + 1)).toEqual([5, 10, 20]);
  expect(events.map(({ multiplier }) => multiplier)).toEqual([2, 3, 4]);
});

test.each([
  [4, 0],
  [9, 0],
  [19, 5],
  [29, 10],
])('a reward let go at %i falls one step, to %i', (streak, left) => {
  const { combo } = comboOf(streak);
  slipCombo(combo, []);
  expect(combo).toMatchObject({ streak: left, longest: streak });
});

test('a hazard returns it to x1, and says what was lost', () => {
  const [{ combo }, events] = [comboOf(22), []];
  breakCombo(combo, events);
  expect([multiplierOf(combo), events]).toMatchObject([
    1,
    [{ type: 'comboLost', streak: 22, multiplier: 4 }],
  ]);
});

test('every thirty brings five seconds of fever, in which nothing breaks it', () => {
  const { combo, events } = comboOf(30);
  for (let tick = 0; tick < 300; tick++) {
    expect(isFever(combo)).toBe(true);
    for (const act of [breakCombo, slipCombo, extendCombo, tickCombo]) act(combo, events);
  }
  expect([isFever(combo), combo.streak, events.at(-1).type]).toEqual([false, 30, 'feverEnded']);
  for (let more = 0; more < 29; more++) extendCombo(combo, events);
  expect(isFever(combo)).toBe(false);
  extendCombo(combo, events);
  expect(isFever(combo)).toBe(true);
});
