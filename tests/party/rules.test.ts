import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { turnRun } from '../../src/controller/requests';
import { loadRules } from '../../src/core/cabinet';
import { cabinets } from '../../src/games/catalogue';
import { eventsOf, shortEvents } from '../../src/party/events';
import { livesOf, potatoStandings } from '../../src/party/hotPotato';
import { endTurn, rematch } from '../../src/party/match';
import { eventResults, tournamentStandings } from '../../src/party/tournament';
import { dropOut, nextTurn, scoreTurn } from '../../src/party/turns';
import { EVENTS, matchOf } from '../support/matches';

const play = (match, ...scores) =>
  scores.reduce((last, score) => endTurn(scoreTurn(last, score)), match);
const order = ({ turns }) => turns.map(({ player }) => player).join('');
const column = (rows, name) => rows.map((row) => row[name]);

describe('Hot potato', () => {
  test('everyone in a lap faces the same tier and pace, and a boss or none', async () => {
    const difficultyOf = async (match) => {
      const { cabinet, setup } = turnRun(match);
      const { id, tier, pace } = (await loadRules(cabinet, setup)).start(setup.seed).round;
      return JSON.stringify({ tier, pace, isBoss: ['guard', 'leap', 'raid'].includes(id) });
    };
    let match = matchOf('potato', 3);
    const laps = [];
    for (; nextTurn(match); match = play(match, 1))
      (laps[Math.floor(match.turns.length / 3)] ??= new Set()).add(await difficultyOf(match));
    expect(laps.map(({ size }) => size)).toEqual(Array(30).fill(1));
    const plans = laps.map((lap) => JSON.parse([...lap][0]));
    expect([...plans.keys()].filter((lap) => plans[lap].isBoss)).toEqual([
      4, 8, 12, 16, 20, 24, 28,
    ]);
    expect(plans[6].pace).toBeGreaterThan(plans[0].pace);
  });

  test('watching an earlier turn of the lap gives nothing away', () => {
    const match = matchOf('potato', 2);
    expect(nextTurn(play(match, 1)).seed).not.toBe(nextTurn(match).seed);
  });

  test('with one life, nobody wins without a turn', () => {
    const match = play(matchOf('potato', 3, { lives: 1 }), 0, 0);
    expect(nextTurn(match).player).toBe(2);
    expect([1, 0].map((score) => nextTurn(play(match, score)))).toEqual([null, null]);
    expect(column(potatoStandings(play(match, 1)), 'place')).toEqual([1, 2, 2]);
    expect(column(potatoStandings(play(match, 0)), 'place')).toEqual([1, 1, 1]);
  });

  test('skips whoever is out, and places the rest by the laps that they lasted', () => {
    const over = play(matchOf('potato', 3, { lives: 1 }), 1, 0, 1, 1, 0);
    expect([order(over), nextTurn(over)]).toEqual(['01202', null]);
    expect(column(potatoStandings(over), 'player')).toEqual([0, 2, 1]);
  });

  test('ends at once when all but one have dropped out', () => {
    expect(nextTurn(dropOut(play(matchOf('potato', 2), 1), 0))).toBeNull();
  });
});

describe('a stored Hot potato that has no laps', () => {
  const storedMatch = (count, more) => matchOf('potato', count, { ...more, hasLaps: undefined });

  test('goes round, skips whoever is out, and ends when one player has lives', () => {
    const match = play(storedMatch(3, { lives: 2 }), 1, 0, 1, 0, 0, 1, 1, 1);
    expect(order(match)).toBe('01201202');
    expect([0, 1, 2].map((player) => livesOf(match, player))).toEqual([1, 0, 2]);
    const over = play(match, 0);
    expect(nextTurn(over)).toBeNull();
    expect(potatoStandings(over)).toEqual([
      { player: 2, lives: 2, roundsWon: 3, place: 1 },
      { player: 0, lives: 0, roundsWon: 2, place: 2 },
      { player: 1, lives: 0, roundsWon: 0, place: 3 },
    ]);
  });

  test('is one show, which counts its turns', () => {
    const match = storedMatch(2, { seed: 0x1234 });
    expect([match, play(match, 1, 0, 1)].map(nextTurn)).toMatchObject(
      [0, 3].map((turnsBefore) => ({ seed: 0x1234, parameters: { turnsBefore } })),
    );
  });

  test('ends after thirty turns a head, and equal lives then share the win', () => {
    const nearly = play(storedMatch(8), 0, ...Array(238).fill(1));
    expect(nextTurn(nearly).parameters.turnsBefore).toBe(239);
    expect(nextTurn(play(nearly, 1))).toBeNull();
    expect(column(potatoStandings(play(nearly, 1)), 'place')).toEqual([1, 1, 1, 1, 1, 1, 1, 8]);
  });

  test('a player who drops out is skipped, and comes last even with every life', () => {
    const match = dropOut(play(storedMatch(3, { lives: 1 }), 1), 1);
    expect(nextTurn(match).player).toBe(2);
    expect(column(potatoStandings(play(match, 0)), 'player')).toEqual([0, 2, 1]);
  });
});

describe('a tournament', () => {
  test('gives a player who drops out no points for the event that is not over', () => {
    const match = play(dropOut(play(matchOf('tournament', 3), 900), 0), 50, 40);
    expect(tournamentStandings(match).map(({ player, points }) => [player, points])).toEqual([
      [1, 10],
      [2, 7],
      [0, 0],
    ]);
  });

  test('each event is opened by the next player, and every turn has its own seed', () => {
    let match = matchOf('tournament', 3);
    const seeds = new Set();
    for (; nextTurn(match); match = play(match, 10)) seeds.add(nextTurn(match).seed);
    expect(order(match)).toBe('012120201');
    expect(seeds.size).toBe(9);
  });

  test('places earn points, and equal scores share the better place', () => {
    const pointsFor = (...scores) =>
      column(eventResults(play(matchOf('tournament', scores.length), ...scores), 0), 'points');
    expect(pointsFor(1, 2, 3, 4, 5, 6, 7, 8)).toEqual([10, 7, 5, 4, 3, 2, 1, 0]);
    expect(pointsFor(50, 90, 90, 0)).toEqual([10, 10, 5, 4]);
  });

  test('an event earns nothing until everyone has played it', () => {
    const match = play(matchOf('tournament', 2), 5, 9, 30);
    expect(column(tournamentStandings(match), 'points')).toEqual([10, 7]);
  });

  test('level points go to more wins, and are otherwise shared', () => {
    // Player 0 is first and fourth, player 1 is second twice, and player 2 is fourth and first.
    const first = [9, 8, 1, 5].map((score, player) => [player, score, 0]);
    const second = [1, 8, 9, 5].map((score, player) => [player, score, 1]);
    expect(tournamentStandings(matchOf('tournament', 4, { turns: [...first, ...second] }))).toEqual(
      [
        { player: 0, points: 14, wins: 1, place: 1 },
        { player: 2, points: 14, wins: 1, place: 1 },
        { player: 1, points: 14, wins: 0, place: 3 },
        { player: 3, points: 10, wins: 0, place: 4 },
      ],
    );
  });

  test('dropping out changes nobody’s points, and leaving one player ends the match', () => {
    const match = dropOut(play(matchOf('tournament', 3), 9, 5, 1), 0);
    expect(column(tournamentStandings(match), 'points')).toEqual([7, 5, 10]);
    expect(order(play(match, 1, 1))).toBe('01212');
    expect(nextTurn(dropOut(match, 2))).toBeNull();
  });

  test('any listed mode can be an event, and the usual ones all end', () => {
    expect(eventsOf(cabinets)).toContainEqual({ game: 'prime-time', mode: 'classic' });
    expect(eventsOf(cabinets)).not.toContainEqual({ game: 'prime-time', mode: 'turn' });
    expect(shortEvents(cabinets)).toEqual([EVENTS[1], EVENTS[0], EVENTS[2]]);
  });
});

test('a turn that has begun counts once, with its latest score', () => {
  const match = endTurn(endTurn(scoreTurn(scoreTurn(matchOf('tournament', 2), 0), 40)));
  expect(match.turns).toEqual([{ player: 0, event: 0, score: 40 }]);
});

test('a rematch has a new first player, and only those who stayed if they are enough', () => {
  const cast = (match) => column(rematch(match, 5, [1]).players, 'character');
  const match = dropOut(play(matchOf('potato', 3), 0), 1);
  expect(rematch(match, 5, [1])).toMatchObject({ seed: 5, turns: [], dropouts: [] });
  expect(cast(match)).toEqual(['cat', 'pig']);
  expect(cast(dropOut(match, 0))).toEqual(['mouse', 'cat', 'pig']);
});

test('every match ends with a winner who stayed, and no turn goes to a player who left', () => {
  const steps = fc.infiniteStream(fc.nat(9));
  fc.assert(
    fc.property(
      fc.constantFrom('potato', 'tournament'),
      fc.integer({ min: 2, max: 8 }),
      steps,
      (format, count, stream) => {
        let match = matchOf(format, count);
        for (let next = nextTurn(match); next; next = nextTurn(match)) {
          expect(match.dropouts).not.toContain(next.player);
          const step = stream.next().value;
          match = step === 9 ? dropOut(match, next.player) : play(match, step % 3);
        }
        const [winner] = (format === 'potato' ? potatoStandings : tournamentStandings)(match);
        expect(match.dropouts).not.toContain(winner.player);
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});
