import { cheapest } from '../core/math';
import { hash } from '../core/random';
import { byAge, type SavedRun } from './savedRun';

const DAY_MILLISECONDS = 86_400_000;

/** Days since 1970, in UTC. */
export function dayOf(time: number): number {
  return Math.floor(time / DAY_MILLISECONDS);
}

export function dateOf(day: number): string {
  return new Date(day * DAY_MILLISECONDS).toISOString().slice(0, 10);
}

export function dailySeed(game: string, day: number): number {
  return hash(`${game} ${dateOf(day)}`);
}

/** Oldest first. */
export function triesOn(runs: readonly SavedRun[], game: string, day: number): SavedRun[] {
  return runs.filter((run) => run.game === game && run.daily?.day === day).toSorted(byAge);
}

/**
 * The unbroken days up to `day`, and the fewest runs that prove them. A first try vouches for all
 * the days of its streak, so older runs can be pruned and two devices' streaks can be joined.
 */
export function streakUpTo(
  runs: readonly SavedRun[],
  game: string,
  day: number,
): { days: number; proof: SavedRun[] } {
  const proof: SavedRun[] = [];
  let unproved = day;
  const dayBefore = ({ daily, game: itsGame }: SavedRun): number =>
    daily && itsGame === game && daily.day >= unproved && daily.day - daily.streak < unproved
      ? daily.day - daily.streak
      : Infinity;
  for (let run = cheapest(runs, dayBefore); run; run = cheapest(runs, dayBefore)) {
    proof.push(run);
    unproved = dayBefore(run);
  }
  return { days: day - unproved, proof };
}

/** Yesterday's streak stands until today is over. */
export function currentStreak(runs: readonly SavedRun[], game: string, today: number): number {
  return streakUpTo(runs, game, today).days || streakUpTo(runs, game, today - 1).days;
}

export function dailyMark(runs: readonly SavedRun[], game: string, day: number): SavedRun['daily'] {
  const isFirstTry = triesOn(runs, game, day).length === 0;
  return { day, streak: isFirstTry ? streakUpTo(runs, game, day - 1).days + 1 : 0 };
}
