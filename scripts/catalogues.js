import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';

const MODULE = 'virtual:catalogues';
/** The few of a game's words that the menus show. They are fetched at the start. */
const ON_MENUS = /^[\w-]+\.(title|tagline|points|newGame|\w+\.(name|tagline))$/;
/** Those that only the Rules screen shows. They are fetched with it. */
const ON_RULES = /\.(help|ear)\./;
/** Classic Coin Drop has no combo and one control, so its first download does without their words. */
const WITHOUT_SHARED = ['start', 'screens', 'coin-drop'];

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
      const folder = `src/games/${names.join('/')}`;
      if (names[0] === 'shared') return { part: 'shared', folder, prefix: '' };
      // Words in a folder deeper in a game take that folder's name too.
      const prefix = [...new Set([names[0], names.at(-2)])].map((name) => `${name}.`).join('');
      // A folder directly in a game is a mode's, and its words are fetched only with that mode.
      const part = names.length === 3 ? prefix.slice(0, -1) : names[0];
      return { part, folder, prefix };
    });
  return [...shell, ...games];
}

export const languages = () =>
  readdirSync('src/text/words/start').map((file) => file.replace('.json', ''));

/** A language's messages, in ICU MessageFormat. */
export function readCatalogue(language) {
  return catalogueFolders().flatMap(({ part, folder, prefix }) => {
    const path = `${folder}/${language}.json`;
    return Object.entries(existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {}).map(
      ([key, text]) => {
        const id = prefix + key;
        if (prefix && ON_MENUS.test(id)) return { id, text, part: 'start' };
        return { id, text, part: prefix && ON_RULES.test(id) ? 'screens' : part };
      },
    );
  });
}

/** Messages are parsed here, so that the page needs no parser. English stands in for any that is missing. */
function compile(language) {
  const translated = new Map(readCatalogue(language).map(({ id, text }) => [id, text]));
  const parts = {};
  for (const { id, text, part } of readCatalogue('en')) {
    (parts[part] ??= {})[id] = compileMessageOrThrow(translated.get(id) ?? text);
  }
  // Each game or mode that can need the shared words brings them along, which saves a request.
  const { shared, ...rest } = parts;
  for (const [part, messages] of Object.entries(rest)) {
    if (!WITHOUT_SHARED.includes(part)) Object.assign(messages, shared);
  }
  return rest;
}

/** Writes each part of each language as a file, and returns the code that fetches one. */
function emitFiles(context, compiled) {
  const hash = createHash('sha1').update(JSON.stringify(compiled)).digest('hex').slice(0, 8);
  for (const [language, parts] of Object.entries(compiled)) {
    for (const [part, messages] of Object.entries(parts)) {
      context.emitFile({
        type: 'asset',
        fileName: `assets/words-${hash}/${language}/${part}.json`,
        source: JSON.stringify(messages),
      });
    }
  }
  return `export const readPart = async (language, part) =>
    (await fetch(\`./assets/words-${hash}/\${language}/\${part}.json\`)).json();`;
}

/** Serves `virtual:catalogues`. The site's build fetches a part when it is wanted; elsewhere all are at hand. */
export function catalogues({ asFiles = false } = {}) {
  return {
    name: 'catalogues',
    resolveId: (id) => (id === MODULE ? `\0${id}` : undefined),
    load(id) {
      if (id !== `\0${MODULE}`) return undefined;
      for (const { folder } of catalogueFolders()) {
        for (const file of readdirSync(folder)) this.addWatchFile(resolve(folder, file));
      }
      const compiled = Object.fromEntries(
        languages().map((language) => [language, compile(language)]),
      );
      const reader =
        asFiles && this.environment.mode === 'build'
          ? emitFiles(this, compiled)
          : `const all = JSON.parse(${JSON.stringify(JSON.stringify(compiled))});
            export const readPart = async (language, part) => all[language][part];`;
      return `export const PARTS = ${JSON.stringify(Object.keys(compiled.en))};\n${reader}`;
    },
  };
}
