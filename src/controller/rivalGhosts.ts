// It is fetched with the first run that has a rival.
import { loadRules, type RivalInfo } from '../core/cabinet';
import { itemWithId } from '../core/lists';
import { CHARACTERS } from '../games/characters';
import { loadPictures } from '../graphics/pictures';
import { RivalGhost } from '../runtime/live/rivalGhost';
import type { RunRequest } from '../scores/run';

export async function loadRivalGhost(
  { cabinet, setup }: Pick<RunRequest, 'cabinet' | 'setup'>,
  rival: RivalInfo,
): Promise<RivalGhost> {
  const { picture } = itemWithId(CHARACTERS, rival.character);
  const [game] = await Promise.all([loadRules(cabinet, setup), loadPictures([picture])]);
  return new RivalGhost(game, setup.seed, rival, picture, cabinet.field);
}
