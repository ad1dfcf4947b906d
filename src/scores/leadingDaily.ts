// One daily run leads. It goes round the games, under a rule of the day.
import { dayRuleOf, type Cabinet } from '../core/cabinet';
import type { Setup } from '../core/game';
import { itemAt } from '../core/lists';
import { message, type Message } from '../core/message';
import { hash } from '../core/random';
import { dailySetup, dateOf, triesOn } from './daily';
import type { SavedRun } from './savedRun';

/** 1 December 2026. The calendar goes back no further. */
export const FIRST_DAY = 20_788;

export interface LeadingDaily {
  day: number;
  cabinet: Cabinet;
  setup: Setup;
  /** The id of the rule of the day. */
  rule: string;
  /** Of the day's rival. */
  goal: number;
}

/** For the shell's `t`. */
export function nameOfRule(game: { id: string }, rule: string): Message {
  return message(`${game.id}.dayRules.${rule}`);
}

export function aboutRule(game: { id: string }, rule: string): Message {
  return message(`${game.id}.dayRules.${rule}.about`);
}

/** What this game plays if it leads on that day. With `?only=` it leads on every day. */
export function leadingDailyOf(cabinet: Cabinet, day: number): LeadingDaily | undefined {
  const inForce = cabinet.modes
    .flatMap(({ id: mode, versions }) =>
      versions.flatMap(({ dayRules }, index) =>
        dayRules ? [{ ...dayRules, mode, rules: index + 1 }] : [],
      ),
    )
    .findLast(({ firstDay }) => firstDay <= day);
  if (!inForce) return undefined;
  const { mode, rules } = inForce;
  const goals = Object.entries(inForce.goals);
  const [rule, goal] = itemAt(goals, day % goals.length);
  const seed = hash(`${cabinet.id} ${rule} ${dateOf(day)}`);
  return { day, cabinet, setup: { seed, mode, rules, parameters: { rule } }, rule, goal };
}

/** Pass the games that are shown. */
export function leadingDailyOn(day: number, cabinets: readonly Cabinet[]): LeadingDaily {
  const inTurn = cabinets.flatMap((cabinet) => leadingDailyOf(cabinet, day) ?? []);
  return itemAt(inTurn, day % inTurn.length);
}

/** Today's can be played whatever the clock says. */
export function isOpenOn(day: number, today: number): boolean {
  return day === today || (day >= FIRST_DAY && day < today);
}

/** The tries of a day long past may have been pruned. */
export function hasPlayedLeading(
  runs: readonly SavedRun[],
  { cabinet, day }: LeadingDaily,
): boolean {
  return triesOn(runs, cabinet.id, day, true).length > 0;
}

export function isLeadingDailyOf(cabinet: Cabinet, setup: Setup, day: number): boolean {
  const describe = (one?: Setup): string =>
    [one?.seed, one?.mode, one?.rules, dayRuleOf(one?.parameters)].join();
  return describe(setup) === describe(leadingDailyOf(cabinet, day)?.setup);
}

/** Whether this is the layout of the game's plain daily run on that day, or of its leading one. */
export function isDailyOf(cabinet: Cabinet, setup: Setup, day: number): boolean {
  const plain = dailySetup(cabinet, day);
  return setup.mode === plain.mode && setup.rules === plain.rules
    ? setup.seed === plain.seed
    : isLeadingDailyOf(cabinet, setup, day);
}
