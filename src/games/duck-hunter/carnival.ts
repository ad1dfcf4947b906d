import { withEndings, type Game } from '../../core/game';
import airship from './art/carnival/ending-airship.svg';
import flown from './art/carnival/ending-flown.svg';
import kraken from './art/carnival/ending-kraken.svg';
import { createBot } from './carnivalBot';
import { rules } from './rules/carnival/rules';
import { createView } from './view/carnival/view';

export const game: Game = withEndings(
  { ...rules, createView, createBot },
  { flown: [flown], airship: [airship], kraken: [kraken] },
);
