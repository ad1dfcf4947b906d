import { setupI18n, type I18n } from '@lingui/core';
import start from 'virtual:catalogue/en/start';
import loaders from 'virtual:catalogues';

/** It has the words of the menus and the stage from the start. */
export const i18n: I18n = setupI18n({ locale: 'en', messages: { en: start } });

const loaded = new Set<string>();

function missingParts(game?: string, mode?: string): [string, (typeof loaders)[string]][] {
  return Object.entries(loaders).filter(
    ([part]) => (!game || part === game || part === `${game}.${mode}`) && !loaded.has(part),
  );
}

export function hasWords(game: string, mode: string): boolean {
  return missingParts(game, mode).length === 0;
}

/** Fetches the words of one mode of a game, or else all that the other screens may need. */
export async function loadWords(game?: string, mode?: string): Promise<void> {
  await Promise.all(
    missingParts(game, mode).map(async ([part, load]) => {
      i18n.load('en', (await load()).default);
      loaded.add(part);
    }),
  );
}
