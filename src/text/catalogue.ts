import { setupI18n, type I18n } from '@lingui/core';
import start from 'virtual:catalogue/en/start';
import loaders from 'virtual:catalogues';

/** It has the words of the menus and the stage from the start. */
export const i18n: I18n = setupI18n({ locale: 'en', messages: { en: start } });

const loaded = new Set<string>();

export function hasWords(game: string): boolean {
  return loaded.has(game);
}

/** Fetches one game's words, or else all that the other screens may need. */
export async function loadWords(game?: string): Promise<void> {
  const missing = Object.entries(loaders).filter(
    ([part]) => part === (game ?? part) && !loaded.has(part),
  );
  await Promise.all(
    missing.map(async ([part, load]) => {
      i18n.load('en', (await load()).default);
      loaded.add(part);
    }),
  );
}
