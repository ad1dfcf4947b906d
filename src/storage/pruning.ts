import type { GameInfo } from '../core/info';
import { streakUpTo, triesOn } from './daily';
import { byAge, type SavedRun } from './savedRun';
import { PLACES, playedAs, rank, RECENT_RUNS, runsIn } from './tables';

/** A run in play can rank and then fall (Jackpot's pot halves), so runners-up are kept too. */
const SPARE_PLACES = 2;
const RECENT_UNRANKED_RUNS = 10;
/** More than one, so that a run dated by a wrong clock cannot take today's place. */
const DAILY_DAYS = 4;

function best(runs: readonly SavedRun[], level?: number): SavedRun[] {
  return rank(runs, level)
    .slice(0, PLACES + SPARE_PLACES)
    .map(({ run }) => run);
}

function dailyKeepsakes(runs: readonly SavedRun[], game: string): SavedRun[] {
  const days = [...new Set(runs.flatMap(({ daily }) => daily?.day ?? []))];
  const latestDays = days.toSorted((one, other) => other - one).slice(0, DAILY_DAYS);
  return latestDays.flatMap((day) => {
    const tries = triesOn(runs, game, day);
    return tries
      .slice(0, 1)
      .concat(
        best(playedAs(tries, true)),
        best(playedAs(tries, false)),
        streakUpTo(runs, game, day).proof,
      );
  });
}

/** The runs worth their space: `ranked` hold a place, a medal or a streak; `kept` adds the recent. */
export function worthKeeping(
  allRuns: readonly SavedRun[],
  games: readonly GameInfo[],
): Record<'ranked' | 'kept', Set<SavedRun>> {
  const ranked: SavedRun[] = [];
  const recent: SavedRun[] = [];
  for (const { id: game, modes } of games) {
    const runs = allRuns.filter((run) => run.game === game).toSorted(byAge);
    ranked.push(...dailyKeepsakes(runs, game));
    recent.push(...runs.filter((run) => run.origin !== 'fresh').slice(-RECENT_UNRANKED_RUNS));
    for (const { id: mode, tables } of modes) {
      for (const assisted of [false, true]) {
        const league = runsIn(runs, { game, mode, assisted });
        ranked.push(...tables.flatMap(({ level }) => best(league, level)));
        recent.push(...league.slice(-RECENT_RUNS));
      }
    }
  }
  return { ranked: new Set(ranked), kept: new Set([...ranked, ...recent]) };
}
