import type { Game } from '../../core/game';
import { createBot } from './carnivalBot';
import { rules } from './rules/carnival/rules';
import { createView } from './view/carnival/view';

export const game: Game = { ...rules, createView, createBot };
