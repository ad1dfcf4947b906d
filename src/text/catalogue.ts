import { setupI18n, type I18n } from '@lingui/core';
import { PARTS, readPart } from 'virtual:catalogues';
import type { Language } from './languages';

export const i18n: I18n = setupI18n();

/** The parts that have been needed in any language, and as `<language>/<part>` those at hand. */
const needed = new Set(['start']);
const loaded = new Set<string>();
let lastAskedFor: Language | undefined;

async function fetchParts(language: string, parts: Iterable<string>): Promise<void> {
  async function fetchPart(part: string): Promise<void> {
    try {
      i18n.load(language, await readPart(language, part));
    } catch (cause) {
      throw new Error('Some words could not be loaded.', { cause });
    }
    loaded.add(`${language}/${part}`);
    needed.add(part);
  }
  await Promise.all(
    [...parts].filter((part) => !loaded.has(`${language}/${part}`)).map((part) => fetchPart(part)),
  );
}

/** The page keeps its old language until all that it has shown has come in the new one. */
export async function setLanguage(language: Language): Promise<void> {
  lastAskedFor = language;
  const { size } = needed;
  await fetchParts(language, needed);
  if (lastAskedFor !== language) return;
  if (needed.size > size) await setLanguage(language);
  else i18n.activate(language);
}

function partsOf(name?: string, mode?: string): string[] {
  return PARTS.filter((part) => !name || part === name || part === `${name}.${mode}`);
}

export function hasWords(game: string, mode: string): boolean {
  return partsOf(game, mode).every((part) => loaded.has(`${i18n.locale}/${part}`));
}

/** Fetches one part, and for a game that of one of its modes too. Without a part it fetches all. */
export async function loadWords(part?: string, mode?: string): Promise<void> {
  const language = i18n.locale;
  await fetchParts(language, partsOf(part, mode));
  if (language !== i18n.locale) await loadWords(part, mode);
}
