import { expect, test } from 'vitest';
import { rules } from '../../../src/games/showdown/contests/bomb/rules';
import { amountsOf, drive } from '../../support/contestDriver';

test.each([
  [0, 1],
  [1, 1],
  [2, 1],
  [3, 2],
])('a pass after %i ticks pays as many coins, and heats the bomb by %i', (ticks, heat) => {
  const { state, waitFor, tap } = drive(rules);
  const holder = state.bomb.to;
  waitFor(`beat${ticks}`);
  tap(holder);
  expect([state.jugglers[holder].amount, state.bomb.heat]).toEqual([ticks, heat]);
});

test('a blast gives the holder’s coins to whoever threw it', () => {
  const { state, waitFor, tap } = drive(rules);
  const thrower = state.bomb.to;
  for (const juggler of state.jugglers) juggler.amount = 5;
  waitFor('beat0');
  tap(thrower);
  waitFor('blast');
  expect(amountsOf(state.jugglers)).toEqual([2, 2].with(thrower, 8));
});

test.each([
  [1, 1],
  [2, 0],
])(
  'after %i presses while it is in the air, a press as it lands makes %i passes',
  (early, passes) => {
    const { state, waitFor, wait, tap, count } = drive(rules);
    const catcher = state.bomb.to;
    waitFor('incoming');
    wait(0.3);
    for (let press = 0; press < early; press++) tap(catcher);
    waitFor('beat0');
    tap(catcher);
    expect(count('pass')).toBe(passes);
  },
);

test('every throw is called once, and everyone is thrown to in each lap', () => {
  const { state, waitFor, count } = drive(rules, [0, 0, 0, 0]);
  const lap = [0, 1, 2, 3].map(() => {
    const catcher = state.bomb.to;
    waitFor('blast');
    return catcher;
  });
  expect([new Set(lap).size, count('incoming'), count('beat0')]).toEqual([4, 4, 4]);
});
