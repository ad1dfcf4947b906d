import { expect, test } from 'vitest';
import {
  DAZE_SECONDS,
  rules,
  SAFE_SECONDS,
} from '../../../src/games/showdown/contests/chase/rules';
import { amountsOf, drive } from '../../support/contestDriver';

/** The cat has woken and picked on the second player, who had the more cheese. */
function woken(helps) {
  const game = drive(rules, helps);
  const [mouse, cat] = game.state.runners;
  [mouse.amount, cat.amount] = [5, 6];
  game.waitFor('wake');
  game.wait(DAZE_SECONDS);
  game.state.cheeses = [];
  return { ...game, mouse, cat };
}

test('the cat wakes and picks on the leader', () => {
  expect(woken().state.cat.player).toBe(1);
});

test('the cat cannot eat', () => {
  const { state, wait, cat } = woken();
  state.cheeses.push({ x: cat.x, y: cat.y, value: 1, landsAt: 0 });
  wait(0.1);
  expect(cat.amount).toBe(6);
});

test('a catch steals half and passes the cat on, and there is no catching straight back', () => {
  const { state, wait, count, mouse, cat } = woken();
  const touch = () => {
    Object.assign(cat, { x: mouse.x + 120, y: mouse.y });
    wait(0.05);
    return count('caught');
  };
  touch();
  expect([state.cat.player, amountsOf(state.runners)]).toEqual([0, [2, 9]]);
  wait(SAFE_SECONDS - 0.2);
  expect(touch()).toBe(1);
  wait(0.3);
  expect(touch()).toBe(2);
});

test('two who are equally near a cheese both get it', () => {
  const { state, wait } = drive(rules);
  Object.assign(state.runners[0], { x: 440, y: 700 });
  Object.assign(state.runners[1], { x: 560, y: 700 });
  state.cheeses = [{ x: 500, y: 700, value: 1, landsAt: 0 }];
  wait(0.05);
  expect(amountsOf(state.runners)).toEqual([1, 1]);
});

test('a mouse with all the help that there is can still be caught', () => {
  const { state, wait, count, mouse, cat } = woken([1.3, 0]);
  Object.assign(cat, { x: mouse.x + mouse.radius + cat.radius, y: mouse.y });
  wait(0.05);
  expect([count('caught'), state.cat.player]).toEqual([1, 0]);
});
