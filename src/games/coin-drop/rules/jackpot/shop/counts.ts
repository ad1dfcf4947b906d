// What missions ask of Jackpot.
import { countCases, countMost } from '../../../../shared/rules/counts';
import { hasTwist } from '../wave';
import { familyOf, setIn } from './families';
import type { ShopEvent, ShopGame } from './state';

function countBuild({ counts, perks }: ShopGame): void {
  countMost(counts, 'mostPerks', perks.length);
  countMost(counts, 'largestSet', setIn(perks).size);
  countMost(counts, 'mostFamilies', new Set(perks.map(({ id }) => familyOf(id))).size);
  for (const { stars } of perks) countMost(counts, 'mostStars', stars);
}

export function countEvent(game: ShopGame, event: ShopEvent): void {
  const { counts, wave } = game;
  if (event.type === 'hauled') countMost(counts, 'richestHaul', event.amount);
  else if (event.type === 'feverBegan') countCases(counts, { fevers: true });
  else if (event.type === 'bought') countBuild(game);
  else if (event.type === 'won') countMost(counts, 'potTaken', game.pot);
  else if (event.type === 'passed')
    countCases(counts, { levelsInTheDark: hasTwist(wave, 'blackout') });
}
