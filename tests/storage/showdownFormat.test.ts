// The fixture is what a released version wrote. Never regenerate it: add a new version beside it.
import { expect, test } from 'vitest';
import { MOST_TICKS } from '../../src/core/recording';
import { recordingOf } from '../../src/storage/replays';
import { MOST_MOVE_BYTES } from '../../src/storage/runFormat';
import { readTable } from '../../src/storage/showdownFormat';
import table from '../fixtures/showdown-v1.json';

const { seats, match } = table;
const withMatch = (changes) => ({ match: { ...match, ...changes } });
const withReplay = (changes) => withMatch({ replay: { ...match.replay, ...changes } });
const withSeating = (text) => withMatch({ parameters: { ...match.parameters, seats: text } });

test('a table of version 1 opens whole, with its match’s moves', () => {
  const { value } = readTable(table, 1);
  expect(value).toEqual(table);
  expect(recordingOf(value.match, true).moves).toContainEqual(
    expect.objectContaining({ type: 'button' }),
  );
});

test.each([
  ['five seats', { seats: [...seats, null] }, 'damaged'],
  ['one hand in two seats', { seats: seats.with(1, seats[0]) }, 'damaged'],
  ['too much help', { seats: seats.with(3, { handicap: 3 }) }, 'damaged'],
  ['a match for one', { seats: [seats[0], null, null, null] }, 'damaged'],
  ['a match that one began', withSeating('0---'), 'damaged'],
  ['an unreadable seating', withSeating('0090'), 'damaged'],
  ['no speed', { speed: 0 }, 'damaged'],
  ['too long a match', withReplay({ ticks: MOST_TICKS + 1 }), 'damaged'],
  ['too many moves', withReplay({ moves: 'A'.repeat(2 * MOST_MOVE_BYTES) }), 'damaged'],
  ['moves after its end', withReplay({ ticks: 1 }), 'damaged'],
  ['a later version', { version: 2 }, 'newer'],
  ['later rules', withMatch({ rules: 2 }), 'newer'],
])('a table with %s is refused', (_, changes, readError) => {
  expect(readTable({ ...table, ...changes }, 1).readError).toBe(readError);
});
