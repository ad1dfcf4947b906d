// What missions ask of a show.
import { countCases, type Counter } from '../../shared/rules/counts';
import type { Microgame, Outcome } from './microgame';

interface Decided {
  outcome: Outcome;
  /** As the round began. A show of fixed length has none. */
  lives: number | undefined;
  /** The share of the fuse that had burnt. */
  burnt: number;
}

export function countRound(
  counts: Counter,
  { id, isBoss = false }: Microgame,
  { outcome, lives, burnt }: Decided,
): void {
  if (outcome === 'won')
    countCases(counts, {
      [`won.${id}`]: true,
      bosses: isBoss,
      quickWins: burnt < 0.5,
      winsOnTheLastLife: lives === 1,
      bossesOnTheLastLife: isBoss && lives === 1,
    });
}
