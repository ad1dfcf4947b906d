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

interface Staging {
  id: string;
  view: MicrogameView;
  backdrop: Sprite;
  sprites: readonly Sprite[];
  pictures: readonly string[];
}

const STAGINGS: readonly Staging[] = REPERTOIRE.map(({ id, view, backdrop: url, picture }) => {
  const backdrop = { ...still(url, FIELD.width), isOpaque: true };
  const sprites = [backdrop, ...view.sprites];
  // Its own picture is for the result, if this round ends the show.
  return { id, view, backdrop, sprites, pictures: [picture, ...sprites.map((one) => one.url)] };
});

export function stagingOf(id: string): Staging {
  return itemWithId(STAGINGS, id);
}

function fetchRound(id: string): Promise<void> {
  return loadPictures(stagingOf(id).pictures.filter((url) => !hasPicture(url)));
}

/** The round changes as a break begins, so a show that has to wait does so behind the curtain. */
export function artDueIn(schedule: Schedule, { seed, round: { id, number } }: Show): ArtDue {
  const { rounds = Infinity } = schedule.format;
  const coming = Array.from(
    { length: Math.min(ROUNDS_AHEAD, rounds - number) },
    (_, index) => schedule.planOf(seed, number + 1 + index).microgame.id,
  );
  return {
    hasCome: () => stagingOf(id).pictures.every(hasPicture),
    fetch: () => fetchRound(id),
    fetchNext: () => Promise.all(coming.map(fetchRound)),
  };
}
