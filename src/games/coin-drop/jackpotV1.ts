import type { Game } from '../../core/game';
import { game as classic } from './classic';
import { rules } from './rules/jackpotV1';

export const game: Game = { ...classic, ...rules };
