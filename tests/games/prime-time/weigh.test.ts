import { expect, test } from 'vitest';
import { outcomeByWords, ROUNDS } from '../../support/listening';

test('the purse that hangs lowest always wins, and the largest only sometimes', () => {
  const outcomesOf = (scoreOf) =>
    new Set(
      ROUNDS.map((round) =>
        outcomeByWords('weigh', round, (said) => {
          const scores = said.map(({ values }) => (values ? scoreOf(values) : 0));
          return scores.indexOf(Math.max(...scores));
        }),
      ),
    );
  expect(outcomesOf(({ notches }) => notches)).toEqual(new Set(['won']));
  expect(outcomesOf(({ size }) => ['small', 'middling', 'large'].indexOf(size))).toEqual(
    new Set(['won', 'lost']),
  );
});
