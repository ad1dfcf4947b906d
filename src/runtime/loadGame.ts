import { modeOf, versionOf, type Cabinet } from '../core/cabinet';
import type { Game, Setup } from '../core/game';
import type { Words } from '../core/message';
import type { Sprite, View } from '../core/view';
import { MARKERS } from '../graphics/markers';
import { loadPictures, type Pictures } from '../graphics/pictures';
import { loadSchemes } from '../input/schemes/index';
import { loadWords } from '../text/catalogue';
import { wordsOf } from '../text/translate';

/** All that must be fetched before a run can be shown, played and summed up. */
export interface LoadedGame {
  cabinet: Cabinet;
  game: Game;
  words: Words;
  pictures: Pictures;
}

export function spritesOf({ sprites }: View): Sprite[] {
  return [...sprites, ...Object.values(MARKERS)];
}

export function picturesOf(view: View): string[] {
  return [...view.sceneries, ...spritesOf(view), ...(view.laterSprites ?? [])].map(
    ({ url }) => url,
  );
}

export async function loadGame(cabinet: Cabinet, setup: Omit<Setup, 'seed'>): Promise<LoadedGame> {
  const { schemes, endings = {} } = modeOf(cabinet, setup.mode);
  const [game] = await Promise.all([
    versionOf(cabinet, setup).load(),
    loadWords(cabinet.id, setup.mode),
    loadSchemes(schemes),
  ]);
  const words = wordsOf(cabinet, setup.mode);
  const [pictures] = await Promise.all([
    loadPictures([...picturesOf(game.createView(words)), ...Object.values(endings)]),
    // Without the display font, text falls back to the system's, which is no reason to stop.
    document.fonts.load("1em 'Lilita One'").catch(() => undefined),
  ]);
  return { cabinet, game, words, pictures };
}
