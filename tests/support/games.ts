import { cabinets } from '../../src/games/catalogue';

export const loadedGames = await Promise.all(cabinets.map((cabinet) => cabinet.load()));
export const [coinDrop, collector, hunter] = loadedGames;

/** Every game in the registry, in each of its modes. */
export const everyMode = loadedGames.flatMap((game) =>
  game.info.modes.map(({ id }) => ({ game, mode: id, name: `${game.info.id} ${id}` })),
);

export const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);
