import type { Cabinet, Game } from '../core/game';
import type { View } from '../core/view';
import type { Art } from '../graphics/canvasPainter';
import { loadPictures, type Pictures } from '../graphics/pictures';
import { loadController, type ControllerMaker } from '../input/schemes/loadController';
import { MARKERS } from '../graphics/markers';

/** All that must be fetched before a game can be shown and played. */
export interface LoadedGame {
  game: Game;
  pictures: Pictures;
  createController: ControllerMaker;
}

export function artOf({ backdrop, sprites }: View): Art {
  return { backdrop, sprites: [...sprites, ...Object.values(MARKERS)] };
}

export async function loadGame(cabinet: Cabinet): Promise<LoadedGame> {
  const [game, createController] = await Promise.all([
    cabinet.load(),
    loadController(cabinet.info),
  ]);
  const { backdrop, sprites } = artOf(game.createView());
  const [pictures] = await Promise.all([
    loadPictures([backdrop.url, ...sprites.map(({ url }) => url)]),
    // Without the display font, text falls back to the system's, which is no reason to stop.
    document.fonts.load("1em 'Lilita One'").catch(() => undefined),
  ]);
  return { game, pictures, createController };
}
