// What is particular to Chicken, Sneak, Quick Draw, Stop the Wheel and Stack.
import { describe, expect, test } from 'vitest';
import { Random } from '../../../src/core/random';
import { rules as chicken } from '../../../src/games/showdown/contests/chicken/rules';
import { rules as draw, sackTimeOf } from '../../../src/games/showdown/contests/draw/rules';
import { rules as sneak } from '../../../src/games/showdown/contests/sneak/rules';
import { loadOf, rules as stack, topAt } from '../../../src/games/showdown/contests/stack/rules';
import { rules as stop, WEDGES } from '../../../src/games/showdown/contests/stop/rules';
import { startRound, stepRound } from '../../../src/games/showdown/rules/round';
import { DT } from '../../../src/games/showdown/rules/tuning';

/** Two players, or one for each of `helps`, whose buttons the test works. */
function begin(contest, helps = [0, 0]) {
  const entrants = helps.map((help, seat) => ({ seat, help }));
  const round = startRound(contest, entrants, new Random(1, 'round'));
  const step = (moves = []) => stepRound(contest, round, moves).map(({ name }) => name);
  const down = (seat, fraction = 0) => ({ seat, isDown: true, fraction });
  return {
    state: round.state,
    time: () => round.tick * DT,
    scores: () => contest.scores(round.state),
    /** Without the share of a coin that settles a draw. */
    coins: () => contest.scores(round.state).map(Math.floor),
    hold: (...seats) => step(seats.map((seat) => down(seat))),
    release: (seat) => step([{ seat, isDown: false, fraction: 0 }]),
    /** By seat, how far into one tick each is pressed and let go. */
    tap: (fractions) =>
      step(
        Object.entries(fractions).flatMap(([seat, fraction]) => [
          down(Number(seat), fraction),
          { ...down(Number(seat), fraction), isDown: false },
        ]),
      ),
    until(isReached) {
      while (!isReached(step())) if (round.winners) throw new Error('It ended first');
    },
  };
}
const heard = (name) => (names) => names.includes(name);

describe('Chicken', () => {
  test.each([
    ['the earlier press in a tick takes the pot', { 0: 9, 1: 3 }, [0, 8]],
    ['equal presses share it', { 0: 3, 1: 3 }, [4, 4]],
  ])('%s', (_, presses, scores) => {
    const game = begin(chicken);
    game.until(() => game.state.inPot === 8);
    game.tap(presses);
    expect(game.coins()).toEqual(scores);
  });

  test('a player has one grab a fuse, and an early first press does not spend it', () => {
    const game = begin(chicken);
    for (const coins of [1, 2, 3]) {
      game.until(() => game.state.inPot === coins);
      game.tap({ 0: 0 });
    }
    expect(game.coins()).toEqual([2, 0]);
  });

  test('the hen squawks before the bang, which costs those who stayed half of their coins', () => {
    const game = begin(chicken);
    game.state.raiders[1].amount = 10;
    game.until(heard('squawking'));
    const pot = game.state.inPot;
    game.tap({ 0: 0 });
    game.until(heard('bang'));
    expect(game.coins()).toEqual([pot, 5]);
  });
});

describe('Sneak', () => {
  test('one player’s walking wakes the cat sooner for all', () => {
    const [quiet, noisy] = [[], [0]].map((walkers) => {
      const game = begin(sneak);
      game.hold(...walkers);
      game.until(heard('wake'));
      return game.time();
    });
    expect(noisy).toBeLessThan(quiet - 1);
  });

  test('a heavy cheese is slower to bring home, and louder', () => {
    const [light, heavy] = [0.5, 1.7].map((weight) => {
      const game = begin(sneak);
      game.until(heard('sleep'));
      const [thief] = game.state.thieves;
      Object.assign(thief, { trips: 0.5, weights: [weight], boards: [9] });
      const until = game.time() + 0.5;
      game.hold(0);
      game.until(() => game.time() > until);
      return { way: thief.trips - 0.5, noise: game.state.noise };
    });
    expect(heavy.way).toBeLessThan(light.way / 3);
    expect(heavy.noise).toBeGreaterThan(light.noise);
  });

  test('whoever walks on is sent home and must press afresh, and whoever stops stays', () => {
    const game = begin(sneak);
    game.hold(0, 1);
    game.until(heard('wake'));
    for (const thief of game.state.thieves) thief.trips = 1.5;
    game.release(1);
    game.until(heard('sleep'));
    game.until(heard('noise2'));
    expect(game.scores()).toEqual([1, 1.5]);
  });
});

describe('Quick Draw', () => {
  test('an early shot pays into the sack and is out of that duel, unless it is a first press', () => {
    const game = begin(draw);
    game.until(() => game.time() > sackTimeOf(game.state) - 0.2);
    expect(game.tap({ 0: 0, 1: 0 })).toEqual(['click', 'click']);
    expect(game.tap({ 0: 0 })).toEqual(['early']);
    game.until(heard('sack'));
    game.tap({ 0: 0, 1: 9 });
    game.until(heard('hit'));
    expect(game.coins()).toEqual([1, 7]);
  });

  test.each([
    ['the earlier shot in a tick wins', [0, 0], [5, 3]],
    ['a rocket overtakes it', [0, 0.3], [3, 5]],
  ])('%s', (_, helps, scores) => {
    const game = begin(draw, helps);
    game.until(heard('sack'));
    game.tap({ 0: 4, 1: 5 });
    game.until(heard('hit'));
    expect(game.coins()).toEqual(scores);
  });
});

describe('Stop the Wheel', () => {
  function withSackAtFirstPointer() {
    const game = begin(stop);
    const { state } = game;
    game.until(() => game.time() > 1);
    state.prizes = [{ kind: 'sack', wedge: 0, dueAt: 0 }];
    state.turn = state.punters[0].place;
    state.punters[1].amount = 3;
    return game;
  }

  test('a prize stops the wheel and turns it back, and a press just too late costs nothing', () => {
    const game = withSackAtFirstPointer();
    const { way } = game.state;
    game.tap({ 1: 0 });
    game.tap({ 0: 0 });
    expect(game.tap({ 1: 0 })).toEqual(['spared']);
    expect([game.coins(), game.state.way]).toEqual([[5, 3], -way]);
  });

  test('a boot pays into the sack, and leaves the wheel turning', () => {
    const game = withSackAtFirstPointer();
    game.tap({ 1: 0 });
    game.tap({ 1: 0 });
    expect(game.tap({ 0: 0 })).toContain('sack');
    expect(game.coins()).toEqual([7, 1]);
  });

  test('three pointers are evenly spaced', () => {
    const places = begin(stop, [0, 0, 0]).state.punters.map(({ place }) => place);
    expect([places[0] - places[1], places[1] - places[2]]).toEqual([WEDGES / 3, WEDGES / 3]);
  });
});

describe('Stack', () => {
  test.each([
    ['a bullseye counts double', 0, 0, [4, 3]],
    ['a load near the middle stays on', 0, 40, [2, 3]],
    ['one on the edge knocks a rival’s coins off', 0, 100, [0, 1]],
    ['a magnet saves it', 1, 100, [2, 3]],
    ['a wide one harms nobody', 0, 300, [0, 3]],
  ])('%s', (_, help, offset, scores) => {
    const game = begin(stack, [help, 0]);
    const { state } = game;
    state.riders[1].cheeredAt = 0;
    state.pile = [0, 1, 2].map(() => ({ player: 1, offset: 0 }));
    state.drops = [{ player: 0, count: 2, x: topAt(state, 0.22) + offset, at: 0 }];
    game.until(() => state.drops.length === 0);
    expect(game.coins()).toEqual(scores);
  });

  test('whoever loses coins from the pile is told how many', () => {
    const { state } = begin(stack);
    state.pile = [0, 1, 1].map((player) => ({ player, offset: 0 }));
    state.drops = [{ player: 0, count: 2, x: topAt(state, 0.22) + 100, at: 0 }];
    const effects = [];
    const buttons = state.riders.map(() => ({ isDown: false, presses: 0 }));
    stack.step(state, buttons, 0.22, (effect) => effects.push(effect));
    expect(effects).toMatchObject([
      { name: 'clip', player: 0 },
      { name: 'knocked', player: 1, amount: -2 },
    ]);
  });

  test('a player has one load a lap, and keeps it after a wild first press', () => {
    const game = begin(stack);
    game.until(() => loadOf(game.state.riders[0], game.time()) > 0);
    expect([0, 1, 2].flatMap(() => game.tap({ 0: 0 }))).toEqual(['rattle', 'drop', 'rattle']);
  });
});
