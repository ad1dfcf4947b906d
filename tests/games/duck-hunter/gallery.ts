// Sets up Carnival's formations one at a time.
import { pressAt, pressing } from '../../../src/core/input';
import { Random } from '../../../src/core/random';
import { planWave } from '../../../src/games/duck-hunter/rules/carnival/waves';
import { Table } from '../../support/table';

export const types = (events) => events.map(({ type }) => type);
export const shootAt = (table, place) => table.step(pressing(pressAt(place, table.field)));
export const shootWater = (table) => shootAt(table, { x: 5, y: 995 });
export const rewards = (table) => table.things.filter(({ role }) => role === 'reward');

/** Makes `wave` the one in play, with nothing in it but these patterns if any are given. */
export function stage(state, wave, ...patterns) {
  state.wave = planWave(wave, state.version, new Random(state.stream));
  if (patterns.length > 0)
    state.wave.programme = patterns.map((pattern) => ({ pattern, isNew: true }));
}

export const showingIn =
  (game) =>
  (pattern, { wave = 1, seed = 1 } = {}) => {
    const table = new Table(game, 'carnival', seed);
    stage(table.state, wave, ...(pattern ? [pattern] : []));
    return table.until(() => table.things.length > 0);
  };

/** On to the key moment of the first in the sky. */
export const untilKeyMoment = (table) => table.until(() => table.things[0].clock === 0);
