import type { Cabinet } from '../core/cabinet';
import { cheapest } from '../core/math';
import type { Best } from './bests';
import { bestScore, isCurrent, leaguesOf, runsIn, type League } from './leagues';
import type { SavedRun } from './savedRun';

/**
 * The best in the league that the menu would start, or else in the first that has one. Leagues
 * never mix.
 */
export function menuBest(
  runs: readonly SavedRun[],
  cabinet: Cabinet,
  next: Pick<League, 'mode' | 'assisted'>,
): (Best & League) | undefined {
  const distance = (league: League): number =>
    4 * Number(league.assisted !== next.assisted) +
    2 * Number(!isCurrent(league, cabinet)) +
    Number(league.mode !== next.mode);
  const bests = [...leaguesOf(cabinet, false), ...leaguesOf(cabinet, true)].flatMap((league) => {
    const score = bestScore(runsIn(runs, league));
    return score === undefined ? [] : [{ score, ...league }];
  });
  return cheapest(bests, distance);
}
