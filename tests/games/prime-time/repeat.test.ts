import { expect, test } from 'vitest';
import { outcomeByWords, ROUNDS } from '../../support/listening';

test('the bells that are told win in that order, and lose backwards', () => {
  for (const round of ROUNDS) {
    const outcomes = ['shift', 'pop'].map((take) => {
      const tune = [];
      return outcomeByWords('repeat', round, (said) => {
        if (said[0].id === 'repeat.rings') tune.push(said[0].values.bell.id);
        if (said.length === 1) return 0;
        const bell = tune[take]();
        return said.findIndex(({ id }) => id === bell);
      });
    });
    expect(outcomes).toEqual(['won', 'lost']);
  }
});
