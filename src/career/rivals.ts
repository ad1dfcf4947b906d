// The ladders of rivals. Each is climbed from the bottom, one rung at a time.
import { findMode, type Cabinet, type RivalInfo } from '../core/cabinet';
import { SKILLS } from '../core/bots/bot';
import { leadingDailyOf } from '../scores/leadingDaily';
import { isLeading } from '../scores/daily';
import type { RunRequest } from '../scores/run';
import { hasFeat, newFeats, type Progress } from './progress';

const TICKETS_A_RUNG = 10;

/** Its score on a layout is at least its `goal`, and seldom a quarter more. */
export interface CastRival extends RivalInfo {
  game: string;
  mode: string;
  /** From 1. */
  rung: number;
}

/** Its `id` is `<game>/<rung>`. */
export type LadderRival = CastRival & { id: string; tickets: number };

/** Easiest first. One mode of a game has a ladder. */
export function ladderOf({ id: game, modes }: Cabinet): LadderRival[] {
  return modes.flatMap(({ id: mode, rivals = [] }) =>
    rivals.map((rival, index) => {
      const rung = index + 1;
      return { ...rival, id: `${game}/${rung}`, game, mode, rung, tickets: TICKETS_A_RUNG * rung };
    }),
  );
}

export function isBeaten(progress: Progress, { id }: LadderRival): boolean {
  return hasFeat(progress, 'rival', id);
}

/** There is none in a mode with no ladder, or once all are beaten. */
export function nextRival(
  progress: Progress,
  cabinet: Cabinet,
  mode: string,
): LadderRival | undefined {
  return ladderOf(cabinet).find((rival) => rival.mode === mode && !isBeaten(progress, rival));
}

/** What to add to progress for a run that has kept a higher score than this rival's. */
export function featsForBeating(
  progress: Progress,
  rival: LadderRival,
  runId: string,
): Progress['feats'] {
  return newFeats(progress, 'rival', [rival], runId);
}

/** The ladder's characters take turns, and play to the goal of the day's rule. */
export function rivalOfDay(cabinet: Cabinet, day: number): CastRival | undefined {
  const daily = leadingDailyOf(cabinet, day);
  const rivals = findMode(cabinet, daily?.setup.mode)?.rivals ?? [];
  const index = day % rivals.length;
  const rival = rivals[index];
  if (!daily || !rival) return undefined;
  const { goal, setup } = daily;
  return {
    ...rival,
    goal,
    skill: SKILLS.regular,
    game: cabinet.id,
    mode: setup.mode,
    rung: index + 1,
  };
}

export function ladderRivalIn(run: RunRequest): LadderRival | undefined {
  if (run.kind !== 'solo') return undefined;
  return ladderOf(run.cabinet).find(
    ({ mode, rung }) => mode === run.setup.mode && rung === run.rung,
  );
}

/** Whom a run is played against, if anyone of the cast. */
export function castRivalIn(run: RunRequest): CastRival | undefined {
  const isOfADay = run.kind === 'daily' && isLeading(run.setup);
  return isOfADay ? rivalOfDay(run.cabinet, run.day) : ladderRivalIn(run);
}
