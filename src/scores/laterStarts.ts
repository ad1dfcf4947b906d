import { laterStartsOf, modeOf, versionOf, type Cabinet } from '../core/cabinet';
import { medalFor } from './leagues';
import type { SavedRun } from './savedRun';

/**
 * The levels further in at which this player may start a mode. Silver opens the first, and gold the
 * rest, under any rules and assists. A table's best is never pruned, so none of them closes again.
 */
export function openStarts(
  runs: readonly SavedRun[],
  cabinet: Cabinet,
  mode: string,
): readonly number[] {
  const starts = laterStartsOf(modeOf(cabinet, mode));
  const medals = new Set(
    runs
      .filter(
        ({ game, setup, origin }) =>
          game === cabinet.id && setup.mode === mode && origin === 'fresh',
      )
      .map(({ setup, result }) => medalFor(result.score, versionOf(cabinet, setup).tables[0])),
  );
  return medals.has('gold') ? starts : starts.slice(0, Number(medals.has('silver')));
}
