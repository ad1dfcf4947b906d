import { itemWithId } from '../../../core/lists';
import type { ArtDue, Sprite } from '../../../core/view';
import { hasPicture, loadPictures } from '../../../graphics/pictures';
import { still } from '../../../graphics/sprites';
import { REPERTOIRE } from '../repertoire';
import type { Schedule } from '../rules/formats';
import type { Show } from '../rules/show';
import { FIELD } from '../rules/tuning';
import type { MicrogameView } from './microgameView';

/** Even at three times the first pace, these take five seconds. */
const ROUNDS_AHEAD = 3;

interface Staged {
  view: MicrogameView;
  backdrop: Sprite;
  sprites: readonly Sprite[];
  pictures: readonly string[];
}

/** The microgames whose code has come. They are kept, as their pictures are. */
const staged = new Map<string, Staged>();

/** Fetches a microgame's code, but none of its pictures. */
export async function stage(id: string): Promise<Staged> {
  const listing = itemWithId(REPERTOIRE, id);
  const view = await listing.loadView();
  if (!staged.has(id)) {
    const backdrop = { ...still(listing.backdrop, FIELD.width), isOpaque: true };
    const sprites = [backdrop, ...view.sprites];
    // Its own picture is for the result, if this round ends the show.
    const pictures = [listing.picture, ...sprites.map(({ url }) => url)];
    staged.set(id, { view, backdrop, sprites, pictures });
  }
  return stagingOf(id);
}

export function stagingOf(id: string): Staged {
  const found = staged.get(id);
  if (!found) throw new RangeError(`The microgame "${id}" has not been fetched`);
  return found;
}

/** If it has come. A replay can be sought into a round that has not, which is then silent. */
export function viewOf(id: string): MicrogameView | undefined {
  return staged.get(id)?.view;
}

async function fetchRound(id: string): Promise<void> {
  const { pictures } = await stage(id);
  await loadPictures(pictures.filter((url) => !hasPicture(url)));
}

/** The round changes as a break begins, so a show that has to wait does so behind the curtain. */
export function artDueIn(schedule: Schedule, { seed, round: { id, number } }: Show): ArtDue {
  const { rounds = Infinity } = schedule.format;
  const coming = Array.from(
    { length: Math.min(ROUNDS_AHEAD, rounds - number) },
    (_, index) => schedule.planOf(seed, number + 1 + index).microgame.id,
  );
  return {
    hasCome: () => staged.get(id)?.pictures.every(hasPicture) ?? false,
    fetch: () => fetchRound(id),
    fetchNext: () => Promise.all(coming.map(fetchRound)),
  };
}
