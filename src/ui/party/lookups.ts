import type { CSSProperties } from 'react';
import { isPlainMode, type Cabinet } from '../../core/cabinet';
import { itemAt } from '../../core/lists';
import { points } from '../../core/message';
import { cabinetOf, cabinets } from '../../games/catalogue';
import { CHARACTERS, type Character } from '../../games/characters';
import type { Match, PartyEvent, Player } from '../../party/match';
import { t, wordsOf } from '../../text/translate';

export function characterOf({ character }: Pick<Player, 'character'>): Character {
  return itemAt(
    CHARACTERS,
    CHARACTERS.findIndex(({ id }) => id === character),
  );
}

export function nameOf({ name, character }: Player): string {
  return name.trim() || t({ id: `character.${character}` });
}

export function variables(values: Record<`--${string}`, string | number>): CSSProperties {
  return values;
}

export function colourOf(player: Pick<Player, 'character'>): CSSProperties {
  return variables({ '--player': characterOf(player).colour });
}

export interface Playable {
  cabinet: Cabinet;
  mode: string;
}

export function playableOf({ game, mode }: PartyEvent): Playable {
  const cabinet = cabinetOf(game);
  if (!cabinet) throw new RangeError(`There is no game "${game}"`);
  return { cabinet, mode };
}

/** What is played in one event of a match. */
export function gameOf({ format, events }: Match, event: number): Playable {
  if (format === 'tournament') return playableOf(itemAt(events, event));
  const cabinet = cabinets.find(({ turnMode }) => turnMode);
  if (!cabinet?.turnMode) throw new RangeError('No game has a mode for turns');
  return { cabinet, mode: cabinet.turnMode };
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
