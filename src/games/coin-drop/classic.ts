import { withEndings, type Game } from '../../core/game';
import canadian from '../shared/cast/canadian.svg';
import pigHurt from '../shared/cast/pig-hurt.svg';
import flown from './art/flown.svg';
import { createBot } from './bot';
import { rules } from './rules/classic';
import { createView } from './view/view';

export const game: Game = withEndings(
  { ...rules, createView, createBot },
  { short: [pigHurt, flown], wiped: [pigHurt, canadian] },
);
