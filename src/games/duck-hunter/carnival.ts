import { withEndings, type Game } from '../../core/game';
import airship from './art/carnival/ending-airship.svg';
import flown from './art/carnival/ending-flown.svg';
import kraken from './art/carnival/ending-kraken.svg';
import { createBot } from './carnivalBot';
import { RULES } from './dayRules/rules';
import { rulesOf } from './rules/carnival/rules';
import type { Version } from './rules/carnival/versions';
import { createView } from './view/carnival/view';

export function gameOf(usual: Version, start: number, dayRule = ''): Game {
  const version = { ...usual, ...RULES[dayRule] };
  return withEndings(
    {
      ...rulesOf(version, start),
      createView: (words) => createView(version, words),
      createBot: (skill, random, policy) => createBot(version, skill, random, policy),
    },
    { flown: [flown], airship: [airship], kraken: [kraken] },
  );
}
