import { withEndings, type Game } from '../../core/game';
import escaped from './art/ending-escaped.svg';
import perfect from './art/ending-perfect.svg';
import { createBot } from './bot';
import { rules } from './rules/classic';
import { createView } from './view/view';

export const game: Game = withEndings(
  { ...rules, createView, createBot },
  { escaped: [escaped], perfect: [perfect] },
);
