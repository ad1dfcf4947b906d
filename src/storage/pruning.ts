import { versionOf, type Cabinet } from '../core/cabinet';
import { inOrderPlayed, isLeading, triesOn } from '../scores/daily';
import { leaguesOf, PLACES, playedAs, rank, RECENT_RUNS, runsIn } from '../scores/leagues';
import { openRaces } from '../scores/openRaces';
import type { SavedRun } from '../scores/savedRun';

/** A run in play can rank and then fall (Jackpot's pot halves), so runners-up are kept too. */
const SPARE_PLACES = 2;
const RECENT_UNRANKED_RUNS = 10;
const DAILY_DAYS = 4;
/** A gap of more days than this between two daily runs may be a clock that was set wrong. */
const LONG_GAP = 30;

function best(runs: readonly SavedRun[], level?: number): SavedRun[] {
  return rank(runs, level)
    .slice(0, PLACES + SPARE_PLACES)
    .map(({ run }) => run);
}

/** The days nearest to today and, since today itself may be wrong, the last before each long gap. */
function daysToKeep(runs: readonly SavedRun[], today: number): number[] {
  const days = [...new Set(runs.flatMap(({ daily }) => daily?.day ?? []))].toSorted(
    (one, other) => other - one,
  );
  const nearest = days.toSorted((one, other) => Math.abs(one - today) - Math.abs(other - today));
  const beforeGaps = days.filter((day, index) => (days[index - 1] ?? Infinity) - day > LONG_GAP);
  return [...nearest.slice(0, DAILY_DAYS), ...beforeGaps.slice(0, DAILY_DAYS)];
}

/** The runs are oldest first. A day that was played late takes no place from one played on time. */
function dailyKeepsakes(runs: readonly SavedRun[], game: string, today: number): SavedRun[] {
  return [false, true].flatMap((leading) => {
    const ours = runs.filter(({ setup }) => isLeading(setup) === leading);
    const onTime = daysToKeep(
      ours.filter(({ daily }) => !daily?.isLate),
      today,
    );
    const late = new Set(
      ours.flatMap(({ daily }) => (daily?.isLate ? daily.day : [])).toReversed(),
    );
    return [...onTime, ...[...late].slice(0, DAILY_DAYS)].flatMap((day) => {
      const tries = triesOn(ours, game, day, leading);
      return tries.slice(0, 1).concat(best(playedAs(tries, true)), best(playedAs(tries, false)));
    });
  });
}

/** The runs worth their space: `ranked` hold a place or began a day; `kept` adds the recent. */
export function worthKeeping(
  allRuns: readonly SavedRun[],
  cabinets: readonly Cabinet[],
  today: number,
): Record<'ranked' | 'kept', Set<SavedRun>> {
  const ranked: SavedRun[] = [];
  const recent: SavedRun[] = openRaces(allRuns);
  for (const cabinet of cabinets) {
    const runs = inOrderPlayed(
      allRuns.filter((run) => run.game === cabinet.id),
      today,
    );
    ranked.push(...dailyKeepsakes(runs, cabinet.id, today));
    recent.push(...runs.filter((run) => run.origin !== 'fresh').slice(-RECENT_UNRANKED_RUNS));
    for (const league of [...leaguesOf(cabinet, false), ...leaguesOf(cabinet, true)]) {
      for (const { level } of versionOf(cabinet, league).tables)
        ranked.push(...best(runsIn(runs, league, level), level));
      recent.push(...runsIn(runs, league).slice(-RECENT_RUNS));
    }
  }
  return { ranked: new Set(ranked), kept: new Set([...ranked, ...recent]) };
}
