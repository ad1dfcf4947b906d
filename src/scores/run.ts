import type { Cabinet } from '../core/cabinet';
import type { Setup, Status } from '../core/game';
import type { Outfit } from '../core/outfit';
import type { Guest } from '../core/playStyle';
import type { PackedReplay } from '../core/recording';
import { isLeading } from './daily';
import type { Rival, Rivalry } from './rivalry';
import type { SavedRun } from './savedRun';

/** What a run is played for. With a `rivalry`, it is to be sent to a friend. See `SavedRun`. */
export type PlayedKind =
  | { kind: 'solo'; isRepeat?: boolean; rivalry?: Rivalry; rung?: number }
  | { kind: 'daily'; day: number; isLate?: boolean }
  /** With a `day`, it is on the layout of that day's daily run, and counts as that too. */
  | { kind: 'race'; rival: Rival; rivalry?: Rivalry; day?: number }
  | { kind: 'practice' }
  /** A party's turn is played once, with a guest's assists, and leaves the owner's saves alone. */
  | { kind: 'turn'; assists: Guest };

/** A friend's replay has the `outfit` that they sent it in. */
export type RunKind = PlayedKind | { kind: 'replay'; replay: PackedReplay; outfit?: Outfit };

/** What the player asked for. */
export type RunRequest = RunKind & { cabinet: Cabinet; setup: Setup };

interface Start {
  id: string;
  /** Milliseconds since 1970. */
  playedAt: number;
  /** The clock stops for every decision. */
  untimed: boolean;
}

/** One run, fully decided. All else about it follows from its moves. */
export type Run = RunRequest & Start;

/** How a run was played and what was done in it, as far as it has got. */
export type Trace = Pick<SavedRun, 'playStyle' | 'levelStyles' | 'replay'>;

/** Where a run has got to, for a menu to say without loading its rules. */
export interface Whereabouts {
  level: number;
  total: number;
  secondsLeft?: number;
}

export function whereaboutsOf({ level, total, figures }: Status): Whereabouts {
  return { level, total: Math.max(0, total), secondsLeft: figures['secondsLeft'] };
}

/** A run that can be carried on. */
export type SuspendedRun = PlayedKind &
  Start &
  Trace & { game: string; setup: Setup; replay: PackedReplay; whereabouts: Whereabouts };

/** The date of the daily run that it counts as. */
export function dailyDayOf(run: RunKind): number | undefined {
  return 'day' in run ? run.day : undefined;
}

/** Whether it is a past day's daily run. */
export function isLate(run: RunKind): boolean {
  return run.kind === 'daily' && run.isLate === true;
}

/** The assists of whoever plays it, if that is not the device's owner. */
export function guestOf(run: RunKind): Guest | undefined {
  return 'assists' in run ? run.assists : undefined;
}

export function rivalryOf(run: RunKind): Rivalry | undefined {
  return 'rivalry' in run ? run.rivalry : undefined;
}

function kindOf(saved: SavedRun, cabinet: Cabinet): PlayedKind {
  const { setup, origin, daily, rival, rivalry, rung } = saved;
  if (rival) return { kind: 'race', rival, rivalry, day: daily?.day };
  if (daily) return { kind: 'daily', day: daily.day, isLate: daily.isLate };
  if (setup.mode === cabinet.rounds?.practiceMode) return { kind: 'practice' };
  return { kind: 'solo', isRepeat: origin !== 'fresh', rivalry, rung };
}

export function runOfSaved(saved: SavedRun, cabinet: Cabinet): Run {
  const { id, setup, playedAt, playStyle } = saved;
  return { ...kindOf(saved, cabinet), id, cabinet, setup, playedAt, untimed: playStyle.untimed };
}

/** The runs to continue in one game: the latest first, but practice last. */
export function runsToContinue(all: readonly SuspendedRun[], game: string): SuspendedRun[] {
  const urgency = (run: SuspendedRun): number => (run.kind === 'practice' ? -1 : run.playedAt);
  return all
    .filter((run) => run.game === game)
    .toSorted((one, other) => urgency(other) - urgency(one));
}

export type SlotKey = Pick<SuspendedRun, 'game' | 'setup'>;

/** A mode keeps one run to continue, and one more under a rule of the day, so that a daily costs no long run. */
export function sharesSlot(one: SlotKey, other: SlotKey): boolean {
  return (
    one.game === other.game &&
    one.setup.mode === other.setup.mode &&
    isLeading(one.setup) === isLeading(other.setup)
  );
}

/** The try at that day's daily run in this mode that can be continued. */
export function begunDaily(
  all: readonly SuspendedRun[],
  game: string,
  mode: string,
  day: number,
): SuspendedRun | undefined {
  return all.find((run) => run.game === game && run.setup.mode === mode && dailyDayOf(run) === day);
}
