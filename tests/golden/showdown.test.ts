// A failure here means that Showdown's rules have changed. If they are released, mend them.
import { describe, expect, test } from 'vitest';
import { changeIn } from '../../src/games/showdown/rules/seating';
import { matchesIn, matchSets } from './showdown/matches';
import { traceMatch } from './showdown/trace';

describe.each(matchSets)('$path, which `npm run golden` records,', (set) => {
  const matches = matchesIn(set);

  test('has every game for two, three and four, a match by ear, and joins and leaves', () => {
    const played = matches.flatMap(({ recorded }) =>
      recorded.games.map((line) => line.split(':')[0]),
    );
    const wanted = set.version.contests.flatMap((id) => [2, 3, 4].map((n) => `${id} for ${n}`));
    expect(new Set(played)).toEqual(new Set(wanted));
    expect(matches.some(({ match }) => match.parameters.byEar)).toBe(true);
    const changes = matches
      .flatMap(({ match }) => match.recording.moves)
      .flatMap(({ answer }) => (answer ? [changeIn(answer).handicap] : []));
    expect(new Set(changes)).toEqual(new Set([null, ...set.version.handicaps.keys()]));
  });

  test.each(matches)('plays the match of seed $match.seed as it was', ({ match, recorded }) => {
    expect(traceMatch(match)).toEqual({ ...recorded, phase: 'over' });
  });
});
