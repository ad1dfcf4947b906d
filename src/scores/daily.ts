import { dayRuleOf, modeOf, type Cabinet } from '../core/cabinet';
import type { Setup } from '../core/game';
import { clamp } from '../core/math';
import { hash } from '../core/random';
import { daysPlayed, joinDays, LAST_DAY, streakIn, type Days } from './days';
import { playedAs } from './leagues';
import { byAge, type SavedRun } from './savedRun';

const DAY_MILLISECONDS = 86_400_000;

function utcDayOf(time: number): number {
  return Math.floor(time / DAY_MILLISECONDS);
}

/** The date on the player's own calendar, as days since 1970: one date is one number everywhere. */
export function dayOf(time: number): number {
  // A time beyond the range of `Date` has no offset.
  const offset = new Date(time).getTimezoneOffset() || 0;
  return clamp(utcDayOf(time - offset * 60_000), 0, LAST_DAY);
}

export function dateOf(day: number): string {
  return new Date(day * DAY_MILLISECONDS).toISOString().slice(0, 10);
}

export function dailySeed(game: string, day: number): number {
  return hash(`${game} ${dateOf(day)}`);
}

/** A game's plain daily run, under the rules that are in force on that day. */
export function dailySetup(cabinet: Cabinet, day: number): Setup {
  const mode = cabinet.dailyMode;
  const index = modeOf(cabinet, mode).versions.findLastIndex(({ firstDay = 0 }) => firstDay <= day);
  return { seed: dailySeed(cabinet.id, day), mode, rules: index + 1 };
}

/** The day that a date such as 2026-12-24 names, if it is a real one. */
export function dayOfDate(date: string): number | undefined {
  const day = Date.parse(date) / DAY_MILLISECONDS;
  return day >= 0 && dateOf(day) === date ? day : undefined;
}

/** Of a daily run: whether it is a leading one, which has a table apart from its game's plain one. */
export function isLeading({ parameters }: Setup): boolean {
  return dayRuleOf(parameters) !== undefined;
}

/** Oldest first. A date still to come was set by a wrong clock, so that run is older than any other. */
export function inOrderPlayed(runs: readonly SavedRun[], today: number): SavedRun[] {
  const isDated = ({ playedAt }: SavedRun): number => Number(dayOf(playedAt) <= today + 1);
  return runs.toSorted((one, other) => isDated(one) - isDated(other) || byAge(one, other));
}

/** Oldest first. */
export function triesOn(
  runs: readonly SavedRun[],
  game: string,
  day: number,
  leading = false,
): SavedRun[] {
  return runs
    .filter(
      (run) => run.game === game && run.daily?.day === day && isLeading(run.setup) === leading,
    )
    .toSorted(byAge);
}

/** The tries that compete with each other: if the rules changed that day, those under the later. */
export function rankedTriesOn(
  runs: readonly SavedRun[],
  game: string,
  day: number,
  assisted: boolean,
  leading = false,
): SavedRun[] {
  const tries = playedAs(triesOn(runs, game, day, leading), assisted);
  const latest = Math.max(...tries.map(({ setup }) => setup.rules));
  return tries.filter(({ setup }) => setup.rules === latest);
}

/** Each try on its own day vouches for that, and one with a `streak` for all of those days. */
export function daysClaimedBy(runs: readonly SavedRun[]): Days {
  return joinDays(
    runs.flatMap(({ game, daily }): Days[] => {
      if (!daily || daily.isLate) return [];
      const first = Math.max(0, daily.day - Math.max(0, (daily.streak ?? 0) - 1));
      return [{ [game]: [[first, daily.day]] }];
    }),
  );
}

/**
 * Runs from before the record of days are dated in UTC, which in the east can be a day behind the
 * player. This gives the day that keeps such a streak whole: the date on which a run was really
 * played, or yesterday if the streak still stands in UTC.
 */
export function daysOwedTo(runs: readonly SavedRun[], now: number): Days {
  const yesterday = dayOf(now) - 1;
  return joinDays(
    runs.flatMap(({ game, daily, playedAt }): Days[] => {
      if (!daily || daily.isLate) return [];
      const next = daily.day + 1;
      const isOwed = dayOf(playedAt) === next || (next === utcDayOf(now) && next === yesterday);
      return isOwed ? [{ [game]: [[next, next]] }] : [];
    }),
  );
}

/** There is one streak, and any game's daily run keeps it. */
export function currentStreak(days: Days, today: number): number {
  return streakIn(daysPlayed(days), today);
}
