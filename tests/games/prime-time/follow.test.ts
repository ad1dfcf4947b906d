import { expect, test } from 'vitest';
import { outcomeByWords, ROUNDS } from '../../support/listening';

test('the swaps that are told lead to the coin, and any other cup loses', () => {
  for (const round of ROUNDS) {
    const outcomes = [0, 1].map((slip) => {
      let place;
      return outcomeByWords('follow', round, (said) => {
        const [{ id, values }] = said;
        if (id === 'follow.hidden') place = values.place;
        if (id === 'follow.swap' && [values.one, values.other].includes(place))
          place = values.one + values.other - place;
        return id === 'follow.which' ? (place - 1 + slip) % said.length : 0;
      });
    });
    expect(outcomes).toEqual(['won', 'lost']);
  }
});
