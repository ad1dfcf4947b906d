import { describe, expect, test } from 'vitest';
import { IDLE } from '../../../src/core/input';
import { Simulation } from '../../../src/core/simulation';
import { gameIn } from '../../../src/games/showdown/game';
import { rulesOf } from '../../../src/games/showdown/rules/rules';
import { answerFor, seatingIn } from '../../../src/games/showdown/rules/seating';
import { VERSIONS } from '../../../src/games/showdown/rules/versions';
import { CONTESTS } from '../../support/showdown';

const [VERSION] = VERSIONS;

/** It is won by whoever has pressed first by the end of its first second. */
const race = {
  id: 'race',
  seconds: 1,
  start: (entrants) => ({ times: entrants.map(() => 9) }),
  step(state, buttons) {
    state.times = state.times.map((time, player) => Math.min(time, buttons[player].pressedAt ?? 9));
    return false;
  },
  scores: ({ times }) => times.map((time) => -time),
  scene: () => ({ things: [] }),
};

const down = (seat, fraction = 0) => ({ seat, isDown: true, fraction });

class Played extends Simulation {
  constructor(seats) {
    super(
      rulesOf({ version: VERSION, contests: [race], seating: seatingIn(seats), isByEar: false }),
      1,
    );
  }

  get scores() {
    return this.status.seats.map(({ score }) => score);
  }

  get helps() {
    return this.state.round.entrants.toSorted((a, b) => a.seat - b.seat).map(({ help }) => help);
  }

  until(...parts) {
    while (!parts.includes(this.state.part)) this.step(IDLE);
    return this;
  }

  game(...buttons) {
    this.until('play').step({ ...IDLE, buttons });
    return this.until('demo', 'over');
  }

  wonBy(...seats) {
    for (const seat of seats) this.game(down(seat));
    return this;
  }

  seat(seat, handicap) {
    this.step({ ...IDLE, answer: answerFor(seat, handicap) });
    return this;
  }
}

test('the first to five wins', () => {
  const match = new Played('00--').wonBy(0, 1, 0, 0, 0);
  expect(match.status.phase).toBe('between');
  expect(match.wonBy(0).status.phase).toBe('over');
  expect(match.scores).toEqual([5, 1]);
});

test('presses in one tick are told apart by their own times, and equal times are a tie', () => {
  expect(new Played('000-').game(down(0, 9), down(1, 8)).scores).toEqual([0, 1, 0]);
  expect(new Played('000-').game(down(0, 8), down(1, 8)).scores).toEqual([1, 1, 0]);
  expect(new Played('00--').game(down(0, 8), down(1, 8)).scores).toEqual([0, 0]);
});

test('two who reach five together play on', () => {
  const match = new Played('000-');
  for (let game = 0; game < 5; game++) match.game(down(0), down(2));
  expect(match.status.phase).toBe('between');
  expect([match.wonBy(2).status.phase, match.scores]).toEqual(['over', [5, 0, 6]]);
});

test('a match that nobody plays ends', () => {
  expect(new Played('00--').until('over').status.level).toBe(VERSION.mostRounds);
});

test('a press before the start only shows whose button it is, even if it is held on', () => {
  const match = new Played('00--').until('ready');
  expect(match.step({ ...IDLE, buttons: [down(1), down(3)] })).toEqual([
    { type: 'pressed', seat: 1 },
  ]);
  expect(match.until('play').state.round.buttons[1]).toEqual({ isDown: false, presses: 0 });
  expect(match.until('verdict').scores).toEqual([0, 0]);
});

test('whoever is last and two behind is helped, on top of any handicap', () => {
  const match = new Played('001-').wonBy(0);
  expect(match.helps).toEqual([0, 0, 0.5]);
  expect(match.wonBy(1, 0).helps).toEqual([0, 0, 0.8]);
});

describe('a change of seats', () => {
  test('counts at once in a demo', () => {
    const match = new Played('00--').wonBy(0).seat(3, 2).seat(1, null);
    expect(match.scene.round.seats).toEqual([3, 0]);
    expect(match.wonBy(3).scores).toEqual([1, 1]);
  });

  test('leaves a game that has begun as it is', () => {
    const match = new Played('00--').until('play').seat(2, 0);
    expect(match.wonBy(2).scores).toEqual([0, 0, 0]);
    expect(match.wonBy(2).scores).toEqual([0, 0, 1]);
  });

  test('keeps a seat’s wins for whoever comes back to it', () => {
    const match = new Played('000-').until('play').wonBy(2).seat(2, null);
    expect([match.scores, match.seat(2, 0).scores]).toEqual([
      [0, 0],
      [0, 0, 1],
    ]);
  });

  test('is refused if it leaves one player, or names no handicap', () => {
    expect(new Played('00--').seat(1, null).seat(2, 3).scores).toEqual([0, 0]);
  });
});

function dealt(count, parameters) {
  const simulation = new Simulation(gameIn(VERSION, parameters), 9);
  const ids = [];
  while (ids.length < count) {
    ids[simulation.status.level - 1] = simulation.status.rounds.current;
    simulation.step(IDLE);
    // So that nobody's luck ends the match first.
    for (const seat of simulation.state.seats) seat.score = 0;
  }
  return ids;
}

test('the latest rules list every game, and at least three can be played by ear', () => {
  expect(VERSIONS.at(-1).contests.toSorted()).toEqual(CONTESTS.map(({ id }) => id).toSorted());
  expect(CONTESTS.filter(({ createEarBot }) => createEarBot).length).toBeGreaterThanOrEqual(3);
});

test('every game is dealt before any comes again', () => {
  const ids = VERSION.contests;
  expect(dealt(ids.length).toSorted()).toEqual(ids.toSorted());
});

test('a match by ear deals only the games that can be played so', () => {
  const byEar = CONTESTS.filter(({ createEarBot }) => createEarBot).map(({ id }) => id);
  expect(new Set(dealt(8, { byEar: 1 }))).toEqual(new Set(byEar));
});
