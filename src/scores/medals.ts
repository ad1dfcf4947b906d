import { versionOf, type Cabinet } from '../core/cabinet';
import { bestScore, leaguesOf, runsIn } from './leagues';
import type { SavedRun } from './savedRun';

/** How many of a mode's three medals are held. One won under earlier rules stays won. */
export function medalsHeld(
  runs: readonly SavedRun[],
  cabinet: Cabinet,
  mode: string,
  assisted: boolean,
): number {
  const counts = leaguesOf(cabinet, assisted)
    .filter((league) => league.mode === mode)
    .map((league) => {
      const best = bestScore(runsIn(runs, league)) ?? 0;
      return versionOf(cabinet, league).tables[0].medals.filter((needed) => best >= needed).length;
    });
  return Math.max(0, ...counts);
}
