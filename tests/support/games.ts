import { modeOf } from '../../src/core/cabinet';
import { cabinets } from '../../src/games/catalogue';
import { loadSchemes } from '../../src/input/schemes/index';
import { wordsOf } from '../../src/text/translate';
import { wordsLoaded } from './words';

export { cabinets };

await wordsLoaded;

async function load(cabinet, { id: mode, schemes, versions }, index) {
  const rules = index + 1;
  const parameters = versions[index].parameters?.fromByte(1);
  await loadSchemes(schemes);
  return {
    ...(await versions[index].load(parameters)),
    cabinet,
    mode,
    rules,
    info: modeOf(cabinet, mode),
    field: cabinet.field,
    name: `${cabinet.id} ${mode}${rules > 1 ? ` ${rules}` : ''}`,
    isCurrent: rules === versions.length,
    words: wordsOf(cabinet, mode),
    setupFor: (seed) => ({ seed, mode, rules, ...(parameters && { parameters }) }),
  };
}

/** Every version of every mode in the registry, loaded, with what the shell knows of it. */
export const everyVersion = await Promise.all(
  cabinets.flatMap((cabinet) =>
    cabinet.modes.flatMap((mode) => mode.versions.map((_, index) => load(cabinet, mode, index))),
  ),
);

export const everyMode = everyVersion.filter(({ isCurrent }) => isCurrent);

/** The modes that a menu offers. */
export const listedGames = everyMode.filter(({ info }) => info.menu !== 'none');

/** The latest rules, unless `rules` names a version. */
export function gameOf(id, mode, rules) {
  const game = everyVersion.findLast(
    (one) => one.cabinet.id === id && one.mode === mode && one.rules === (rules ?? one.rules),
  );
  if (!game) throw new RangeError(`No such rules: ${id} ${mode} ${rules}`);
  return game;
}

/** The first mode of each game. */
export const mainModes = cabinets.map(({ id, modes }) => gameOf(id, modes[0].id));
export const [coinDrop, collector, hunter] = mainModes;

/** The same game, in another mode. */
export const inMode = (game, mode) => (mode === game.mode ? game : gameOf(game.cabinet.id, mode));

export const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);
