import { expect, test } from 'vitest';
import { rules } from '../../../src/games/showdown/contests/gallery/rules';
import { amountsOf, drive } from '../../support/contestDriver';

/** One bird sits still in the middle, and `fire` shoots straight at it. */
function pondWith(kind) {
  const game = drive(rules);
  const { state } = game;
  const bird = { ...state.birds[0], kind, x: 500, y: 500, lane: 0, surfacesAt: 0 };
  state.birds = [bird];
  const fire = (...players) => {
    for (const player of players) state.guns[player].swept = 0.5;
    game.tap(...players);
  };
  return { ...game, bird, fire };
}

test('a bird pays when it has been reeled in, and there is no second shot until then', () => {
  const { state, fire, waitFor, count } = pondWith('duck');
  fire(0);
  waitFor('stick');
  fire(0);
  expect([count('fire'), amountsOf(state.guns)]).toEqual([1, [0, 0]]);
  waitFor('duck');
  expect(amountsOf(state.guns)).toEqual([2, 0]);
});

test('the goose can be stolen on its way in', () => {
  const { state, fire, waitFor } = pondWith('goose');
  fire(0);
  waitFor('stick');
  fire(1);
  waitFor('goose');
  expect(amountsOf(state.guns)).toEqual([0, 7]);
});

test('plungers that reach a bird together both bounce off', () => {
  const { bird, fire, wait, count } = pondWith('goose');
  fire(0, 1);
  wait(1);
  expect([count('clash'), bird.hookedBy]).toEqual([2, null]);
});

test('a decoy costs, but not on a first press', () => {
  const { state, bird, fire, waitFor, wait } = pondWith('decoy');
  state.guns[0].amount = 5;
  const reelIn = () => {
    state.birds = [{ ...bird }];
    fire(0);
    waitFor('decoy');
    wait(1);
    return state.guns[0].amount;
  };
  expect([reelIn(), reelIn()]).toEqual([5, 2]);
});
