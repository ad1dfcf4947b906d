// The recorded matches hold hashes of these figures, in this order.
import { itemWithId } from '../../../src/core/lists';
import { Tape } from '../../../src/core/recording';
import { Simulation } from '../../../src/core/simulation';
import { CONTESTS, gameIn } from '../../../src/games/showdown/game';
import { VERSIONS } from '../../../src/games/showdown/rules/versions';
import { Digest } from '../corpus/digest';

/** Each gain and loss, with its place to the last bit. Other effects are only for show. */
const paymentsIn = (events) =>
  events.flatMap(({ effect, seat }) =>
    effect?.amount === undefined ? [] : [[seat, effect.amount, effect.at?.x, effect.at?.y]],
  );

/** Plays a match. Each game gets a line, with its players and a hash, so a change names its game. */
export function traceMatch({ rules, seed, parameters, recording }) {
  const simulation = new Simulation(gameIn(VERSIONS[rules - 1], parameters), seed);
  const tape = new Tape(recording);
  const games = [];
  for (let tick = 0; tick < recording.ticks; tick++) {
    const events = simulation.step(tape.inputAt(tick));
    const { phase, level, seats } = simulation.status;
    const { round, things } = simulation.scene;
    const { state, entrants } = simulation.state.round;
    const game = (games[level - 1] ??= { id: round.id, digest: new Digest() });
    game.players = entrants.length;
    game.digest.add([
      phase,
      seats.map(({ seat, score, handicap }) => [seat, score, handicap]),
      entrants.map(({ seat, help }) => [seat, help]),
      itemWithId(CONTESTS, round.id).scores(state),
      things.map(({ value, x, y }) => [value, x, y]),
      paymentsIn(events),
    ]);
  }
  return {
    phase: simulation.status.phase,
    stars: simulation.status.seats.map(({ score }) => score).join(' '),
    games: games.map(({ id, players, digest }) => `${id} for ${players}: ${digest}`),
  };
}
