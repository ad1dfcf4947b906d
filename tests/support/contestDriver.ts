import { Random } from '../../src/core/random';
import { ticksIn } from '../../src/core/time';
import { startRound, stepRound } from '../../src/games/showdown/rules/round';

/** A contest whose state a test can arrange, and whose buttons it works. Player n has seat n. */
export function drive(contest, helps = [0, 0]) {
  const entrants = helps.map((help, seat) => ({ seat, help }));
  const round = startRound(contest, entrants, new Random(1, 'round'));
  const heard = [];
  const step = (seats = [], isDown = false) =>
    heard.push(
      ...stepRound(
        contest,
        round,
        seats.map((seat) => ({ seat, isDown, fraction: 0 })),
      ),
    );
  return {
    round,
    state: round.state,
    count: (name) => heard.filter((effect) => effect.name === name).length,
    wait(seconds) {
      for (let tick = 0; tick < ticksIn(seconds); tick++) step();
    },
    waitFor(name) {
      const from = heard.length;
      while (!round.winners && !heard.slice(from).some((effect) => effect.name === name)) step();
    },
    tap(...seats) {
      step(seats, true);
      step(seats, false);
    },
  };
}

export const amountsOf = (purses) => purses.map(({ amount }) => amount);
