import type { Game } from '../../core/game';
import { createBot } from './bot';
import { rules } from './rules/classic';
import { createView } from './view/view';

export const game: Game = { ...rules, createView, createBot };
