import type { Cabinet } from '../core/cabinet';
import { minBy } from '../core/math';
import { rankedTriesOn, isLeading } from './daily';
import { bestScore, isCurrent, leagueOf, leaguesOf, rank, runsIn, type League } from './leagues';
import type { SavedRun } from './savedRun';

export interface Best {
  score: number;
  assisted: boolean;
}

export function dailyBest(
  runs: readonly SavedRun[],
  game: string,
  day: number,
  isNextAssisted: boolean,
  leading = false,
): Best | undefined {
  return [isNextAssisted, !isNextAssisted].flatMap((assisted) => {
    const score = bestScore(rankedTriesOn(runs, game, day, assisted, leading));
    return score === undefined ? [] : [{ score, assisted }];
  })[0];
}

/** The best of a run's own table, if it still has its replay. */
export function bestToRace(runs: readonly SavedRun[], run: SavedRun): SavedRun | undefined {
  const league = leagueOf(run);
  const peers = run.daily
    ? rankedTriesOn(runs, run.game, run.daily.day, league.assisted, isLeading(run.setup))
    : runsIn(runs, league);
  const best = rank(peers)[0]?.run;
  return best?.replay && best;
}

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
  return minBy(bests, distance);
}
