import { loadPictures, type Pictures } from '../../graphics/pictures';
import type { Coach as CoachType } from './coach';

/** A lesson is no reason to keep a game waiting, so it joins a run whenever it has come. */
export async function loadCoach(pictures: Pictures): Promise<CoachType> {
  const { Coach, COACH_SPRITES } = await import('./coach');
  for (const [url, picture] of await loadPictures(COACH_SPRITES.map((sprite) => sprite.url)))
    pictures.set(url, picture);
  return new Coach();
}
