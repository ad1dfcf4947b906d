import type { Game } from '../../core/game';
import { createBot } from './bot';
import { info } from './info';
import { rules } from './rules/rules';
import { createView } from './view/view';

export const game: Game = { ...rules, info, createView, createBot };
