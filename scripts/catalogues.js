import { readdirSync, readFileSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';

const INDEX = 'virtual:catalogues';
const PART = 'virtual:catalogue/';
/** The few of a game's words that the menus show. They are fetched at the start. */
const ON_MENUS = /^[\w-]+\.(title|tagline|points|newGame|\w+\.(name|tagline))$/;
/** Those that only the Rules screen shows. They are fetched with it. */
const ON_RULES = /\.(help|ear)\./;

/** Each folder of catalogues, with the part that it is fetched as, and the prefix that its ids take. */
export function catalogueFolders() {
  const shell = ['start', 'screens'].map((part) => ({
    part,
    folder: `src/text/words/${part}`,
    prefix: '',
  }));
  const games = readdirSync('src/games', { recursive: true })
    .map((path) => path.split(sep))
    .filter((names) => names.at(-1) === 'words')
    .map((names) => {
      // Words in a folder deeper in a game take that folder's name too.
      const prefix = [...new Set([names[0], names.at(-2)])].map((name) => `${name}.`).join('');
      // A folder directly in a game is a mode's, and its words are fetched only with that mode.
      const part = names.length === 3 ? prefix.slice(0, -1) : names[0];
      return { part, folder: `src/games/${names.join('/')}`, prefix };
    });
  return [...shell, ...games];
}

/** A language's messages, in ICU MessageFormat. */
export function readCatalogue(language) {
  return catalogueFolders().flatMap(({ part, folder, prefix }) =>
    Object.entries(JSON.parse(readFileSync(`${folder}/${language}.json`, 'utf8'))).map(
      ([key, text]) => {
        const id = prefix + key;
        if (prefix && ON_MENUS.test(id)) return { id, text, part: 'start' };
        return { id, text, part: prefix && ON_RULES.test(id) ? 'screens' : part };
      },
    ),
  );
}

function indexModule() {
  const later = [...new Set(catalogueFolders().map(({ part }) => part))].filter(
    (part) => part !== 'start',
  );
  return `export default {${later.map((part) => `'${part}': () => import('${PART}en/${part}')`).join()}};`;
}

/** Messages are parsed here, so that the page needs no parser. */
function partModule(language, wanted) {
  const messages = readCatalogue(language)
    .filter(({ part }) => part === wanted)
    .map(({ id, text }) => [id, compileMessageOrThrow(text)]);
  return `export default ${JSON.stringify(Object.fromEntries(messages))};`;
}

/** Serves each part of a catalogue as a module, and an index of their loaders. */
export function catalogues() {
  return {
    name: 'catalogues',
    resolveId: (id) => (id === INDEX || id.startsWith(PART) ? `\0${id}` : undefined),
    load(id) {
      if (id === `\0${INDEX}`) return indexModule();
      if (!id.startsWith(`\0${PART}`)) return undefined;
      const [, language, part] = id.split('/');
      for (const { folder } of catalogueFolders())
        this.addWatchFile(resolve(folder, `${language}.json`));
      return partModule(language, part);
    },
  };
}
