import { loadRules, modeOf, type Cabinet } from '../core/cabinet';
import type { Game, Setup } from '../core/game';
import type { Words } from '../core/message';
import type { Dress, Sprite, View } from '../core/view';
import { MARKERS } from '../graphics/markers';
import { loadDisplayFont, loadPictures } from '../graphics/pictures';
import { loadSchemes } from '../input/schemes/index';
import { wordsOf } from '../text/translate';

/** All that must be fetched before a run can be shown, played and summed up. */
export interface LoadedGame<Known = Pick<Cabinet, 'field'>> {
  cabinet: Known;
  game: Game;
  words: Words;
  /** No run waits for the prizes. They are put on when they come, if they do. */
  dress?: Promise<Dress | undefined>;
}

export function spritesOf({ sprites }: View): Sprite[] {
  return [...sprites, ...Object.values(MARKERS)];
}

export function picturesOf(view: View): string[] {
  const sceneries = view.sceneries.filter(({ isLate }) => !isLate);
  return [...sceneries, ...spritesOf(view), ...(view.laterSprites ?? [])].map(({ url }) => url);
}

/** Of a game that fetches its art as it goes: what it takes to show this state. */
export async function loadArtDue(game: Game, words: Words, state: unknown): Promise<void> {
  await game.createView(words).artDue?.(state).fetch();
}

export async function loadArt(
  game: Game,
  words: Words,
  morePictures: readonly string[] = [],
): Promise<void> {
  await Promise.all([
    loadPictures(picturesOf(game.createView(words)).concat(game.pictures ?? [], morePictures)),
    loadDisplayFont(),
  ]);
}

export async function loadGame(
  cabinet: Cabinet,
  setup: Omit<Setup, 'seed'>,
  morePictures: readonly string[] = [],
): Promise<LoadedGame<Cabinet>> {
  const [game] = await Promise.all([
    loadRules(cabinet, setup),
    loadSchemes(modeOf(cabinet, setup.mode).schemes),
  ]);
  const words = wordsOf(cabinet, setup.mode);
  await loadArt(game, words, morePictures);
  return { cabinet, game, words };
}
