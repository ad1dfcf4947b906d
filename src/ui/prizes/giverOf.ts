import type { Prize } from '../../career/prizes';
import { ladderOf } from '../../career/rivals';
import { isPlainMode } from '../../core/cabinet';
import { cabinets } from '../../games/catalogue';
import { CHARACTERS } from '../../games/characters';
import { t, wordsOf } from '../../text/translate';

/** The rival who gives a prize: its picture, and a line that says whom to beat and where. */
export function giverOf(prize: Prize): { picture?: string; line: string } | undefined {
  for (const cabinet of cabinets) {
    const rival = ladderOf(cabinet).find(({ id }) => id === prize.rival);
    if (!rival) continue;
    const { character, mode } = rival;
    const words = wordsOf(cabinet, mode);
    const game = isPlainMode(cabinet, mode) ? words('title') : words('name');
    return {
      picture: CHARACTERS.find(({ id }) => id === character)?.picture,
      line: t('prizes.beat', { name: t({ id: `character.${character}` }), game }),
    };
  }
  return undefined;
}
