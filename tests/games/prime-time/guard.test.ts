import { expect, test } from 'vitest';
import { outcomeByWords, ROUNDS } from '../../support/listening';

const isCat = ({ id }) => id === 'guard.burglar' || id === 'guard.chief';
const bopsFirst =
  (...tests) =>
  (said) =>
    tests.map((isWanted) => said.findIndex(isWanted)).find((index) => index >= 0);

test('bopping every cat wins, but one duckling loses, and so does sparing the chief', () => {
  const players = [
    bopsFirst(isCat),
    bopsFirst(({ id }) => id === 'guard.duckling', isCat),
    bopsFirst(
      ({ id }) => id === 'guard.burglar',
      ({ id }) => id === 'guard.empty',
    ),
  ];
  for (const round of ROUNDS.filter(({ seed }) => seed === 1))
    expect(players.map((player) => outcomeByWords('guard', round, player))).toEqual([
      'won',
      'lost',
      'lost',
    ]);
});
