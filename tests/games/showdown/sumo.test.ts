import { expect, test } from 'vitest';
import { rules, SWIM_SECONDS } from '../../../src/games/showdown/contests/sumo/rules';
import { amountsOf, drive } from '../../support/contestDriver';

/** The first is about to charge the second, who stands near the edge. */
function atTheBrink(helps) {
  const game = drive(rules, helps);
  const [charger, target] = game.state.wrestlers;
  Object.assign(charger, { x: 520, y: 500, aim: 0 });
  Object.assign(target, { x: 720, y: 500 });
  return { ...game, charger, target };
}

test('a shove into the water pays, and whoever fell is soon back', () => {
  const { tap, waitFor, wait, charger, target } = atTheBrink();
  tap(0);
  waitFor('splash');
  expect(charger.amount).toBe(2);
  wait(SWIM_SECONDS + 0.1);
  expect(target.fellAt).toBeNull();
});

test('the crown is worth more', () => {
  const { tap, waitFor, charger, target } = atTheBrink();
  target.amount = 5;
  tap(0);
  waitFor('splash');
  expect(charger.amount).toBe(3);
});

test('a fall of one’s own pays nobody, and costs nothing after a first press', () => {
  const { state, tap, waitFor, wait } = drive(rules);
  const leap = () => {
    Object.assign(state.wrestlers[0], { x: 500, y: 800, aim: 0.25 });
    tap(0);
    waitFor('splash');
    wait(SWIM_SECONDS + 0.1);
    return amountsOf(state.wrestlers);
  };
  state.wrestlers[0].amount = 4;
  expect([leap(), leap()]).toEqual([
    [4, 0],
    [3, 0],
  ]);
});

test('help makes a wrestler harder to move', () => {
  const [plain, helped] = [0, 1].map((help) => {
    const { tap, waitFor, target } = atTheBrink([0, help]);
    tap(0);
    waitFor('bump');
    return target.vx;
  });
  expect(helped).toBeLessThan(plain);
});
