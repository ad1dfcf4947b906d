// Turns an outfit into what a painter and a mixer use. It is fetched only when something is worn.
import type { Outfit } from '../core/outfit';
import type { Dress, Scenery, Sprite } from '../core/view';
import { loadPictures } from '../graphics/pictures';
import { fading } from '../graphics/sprites';
import { isHost, layersOf, picturesOfCharacter } from './figures';
import { prizePicture } from './prizePictures';
import { Trail } from './shared/view/trail';

/** A shower's own particles are too small to show what a prize is. */
const SHOWER_WIDTH = 56;
const CROSSHAIR_WIDTH = 98;

/** The part of an outfit whose pictures came. A tune's is only for the counter. */
export async function loadOutfit({ tune, ...seen }: Outfit): Promise<Outfit> {
  const outcomes = await Promise.allSettled(
    Object.entries(seen).map(async ([slot, id]) => {
      await loadPictures(slot === 'character' ? picturesOfCharacter(id) : [prizePicture(id)]);
      return [slot, id] as const;
    }),
  );
  const loaded = outcomes.flatMap((one) => (one.status === 'fulfilled' ? [one.value] : []));
  return { ...Object.fromEntries(loaded), ...(tune && { tune }) };
}

export function dressSprite(sprite: Sprite, worn: Outfit, rivals: Outfit): Sprite {
  const { url, slot, wearer = isHost(url) ? 'player' : 'nobody' } = sprite;
  const prize = slot && worn[slot];
  if (prize && slot === 'hat') return { ...sprite, layers: [] };
  if (prize && slot === 'shower') return fading(prizePicture(prize), SHOWER_WIDTH, 2, 0.85);
  if (prize) return { ...sprite, url: prizePicture(prize), width: CROSSHAIR_WIDTH };
  const layers = layersOf(url, { player: worn, rival: rivals, nobody: {} }[wearer]);
  return layers ? { ...sprite, layers } : sprite;
}

/** Each scenery keeps its light, and stays one object, by which the painter knows it. */
function onSet(url: string): (scenery: Scenery) => Scenery {
  const shown = new Map<Scenery, Scenery>();
  return (scenery) => {
    const onIt = shown.get(scenery) ?? { ...scenery, url };
    shown.set(scenery, onIt);
    return onIt;
  };
}

export async function loadDress(wanted: Outfit, rivalsWanted: Outfit): Promise<Dress> {
  const [worn, rivals, tunes] = await Promise.all([
    loadOutfit(wanted),
    loadOutfit(rivalsWanted),
    wanted.tune ? import('./tunes').catch(() => undefined) : undefined,
  ]);
  const trail = worn.trail ? new Trail(prizePicture(worn.trail)) : undefined;
  return {
    sprite: (sprite) => dressSprite(sprite, worn, rivals),
    scenery: worn.set ? onSet(prizePicture(worn.set)) : undefined,
    tune: tunes?.TUNES[worn.tune ?? ''],
    drawTrail: trail?.draw.bind(trail),
  };
}
