import { dailyRivals } from './daily';
import { bestScore, leagueOf, rank, runsIn } from './leagues';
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
): Best | undefined {
  return [isNextAssisted, !isNextAssisted].flatMap((assisted) => {
    const score = bestScore(dailyRivals(runs, game, day, assisted));
    return score === undefined ? [] : [{ score, assisted }];
  })[0];
}

/** The best of a run's own table, if it still has its replay. */
export function bestToRace(runs: readonly SavedRun[], run: SavedRun): SavedRun | undefined {
  const league = leagueOf(run);
  const peers = run.daily
    ? dailyRivals(runs, run.game, run.daily.day, league.assisted)
    : runsIn(runs, league);
  const best = rank(peers)[0]?.run;
  return best?.replay && best;
}
