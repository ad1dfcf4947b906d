import { expect, test } from 'vitest';
import { isLeading, pay } from '../../../src/games/showdown/rules/purse';
import { anglesOf } from '../../../src/games/showdown/rules/ring';

test.each([
  [
    [3, 0, 1, 2],
    [-3 / 8, 3 / 8, 1 / 8, -1 / 8],
  ],
  [
    [0, 1],
    [1 / 2, 0],
  ],
  [
    [3, 0],
    [-1 / 4, 1 / 4],
  ],
])('seats %j stand evenly round the ring, each on its own side', (seats, angles) => {
  expect(anglesOf(seats.map((seat) => ({ seat, help: 0 })))).toEqual(angles);
});

test('whoever draws level takes the lead', () => {
  const purses = [0, 1].map(() => ({ amount: 0, gainedAt: -9 }));
  pay(purses[0], 2, 1);
  pay(purses[1], 2, 5);
  expect([0, 1].map((player) => isLeading(purses, player))).toEqual([false, true]);
});
