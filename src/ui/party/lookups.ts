import type { CSSProperties } from 'react';
import { isPlainMode } from '../../core/cabinet';
import { itemAt } from '../../core/lists';
import { points } from '../../core/message';
import { CHARACTERS, type Character } from '../../games/characters';
import type { Player } from '../../party/match';
import type { Playable } from '../../store/partyGames';
import { t, wordsOf } from '../../text/translate';

export function characterOf({ character }: Pick<Player, 'character'>): Character {
  return itemAt(
    CHARACTERS,
    CHARACTERS.findIndex(({ id }) => id === character),
  );
}

export function nameOf({ name, character }: Pick<Player, 'name' | 'character'>): string {
  return name.trim() || t({ id: `character.${character}` });
}

export function variables(values: Record<`--${string}`, string | number>): CSSProperties {
  return values;
}

export function colourOf(player: Pick<Player, 'character'>): CSSProperties {
  return variables({ '--player': characterOf(player).colour });
}

export function titleOf({ cabinet, mode }: Playable): string {
  const game = wordsOf(cabinet)('title');
  return isPlainMode(cabinet, mode)
    ? game
    : t('party.event', { game, mode: wordsOf(cabinet, mode)('name') });
}

/** In the game's own unit. */
export function scoreIn({ cabinet, mode }: Playable, score: number): string {
  return wordsOf(cabinet, mode)(points(score));
}
