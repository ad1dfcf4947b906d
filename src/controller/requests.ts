// What each address, and each way of playing again, asks for.
import { shallow } from 'zustand/shallow';
import { nextRival } from '../career/rivals';
import {
  laterStartsOf,
  modeOf,
  newSetup,
  practiceSetup,
  startOf,
  type Cabinet,
} from '../core/cabinet';
import { itemAt } from '../core/lists';
import type { Match } from '../party/match';
import { nextTurn } from '../party/turns';
import { dailySetup, isLeading } from '../scores/daily';
import { isDailyOf, type LeadingDaily } from '../scores/leadingDaily';
import type { Rival, Rivalry } from '../scores/rivalry';
import type { Run, RunRequest } from '../scores/run';
import type { SavedRun } from '../scores/savedRun';
import type { Arcade } from '../store/arcadeStore';
import { gameOf } from '../store/partyGames';

export function soloRun(
  { newSeed }: Arcade,
  cabinet: Cabinet,
  mode: string,
  { start = 1, rivalry }: { start?: number; rivalry?: Rivalry } = {},
): RunRequest {
  // A run under earlier rules may have had a start that the latest lack.
  const parameters = laterStartsOf(modeOf(cabinet, mode)).includes(start) ? { start } : undefined;
  return { kind: 'solo', rivalry, cabinet, setup: newSetup(cabinet, mode, newSeed(), parameters) };
}

/** An ordinary run meets the next rival, and keeps that one to its end. */
export function withNextRival({ progress }: Arcade, request: RunRequest): RunRequest {
  if (request.kind !== 'solo' || request.isRepeat || request.rivalry) return request;
  const rival = nextRival(progress, request.cabinet, request.setup.mode);
  return rival ? { ...request, rung: rival.rung } : request;
}

export function dailyRun({ today: day }: Arcade, cabinet: Cabinet): RunRequest {
  return { kind: 'daily', day, cabinet, setup: dailySetup(cabinet, day) };
}

export function leadingRun(
  { today }: Arcade,
  { day, cabinet, setup }: Pick<LeadingDaily, 'day' | 'cabinet' | 'setup'>,
): RunRequest {
  return { kind: 'daily', day, ...(day < today && { isLate: true }), cabinet, setup };
}

export function practiceRun(
  { newSeed }: Arcade,
  cabinet: Cabinet,
  mode: string,
  round: string,
): RunRequest {
  const setup = practiceSetup(cabinet, mode, newSeed(), round);
  if (!setup) throw new RangeError(`${cabinet.id} has no round "${round}"`);
  return { kind: 'practice', cabinet, setup };
}

/** A race is today's daily run if its seed is, whatever its sender or an earlier try says. */
export function raceRun(
  { today }: Arcade,
  {
    cabinet,
    setup,
    rival,
    rivalry,
  }: Pick<Run, 'cabinet' | 'setup'> & { rival: Rival; rivalry?: Rivalry },
): RunRequest {
  const day = isDailyOf(cabinet, setup, today) ? today : undefined;
  return { kind: 'race', rival, rivalry, day, cabinet, setup };
}

export function asRival({ result: { score, tieBreak }, playStyle, replay }: SavedRun): Rival {
  return { score, tieBreak, playStyle, replay };
}

export function turnRun(match: Match): (RunRequest & { kind: 'turn' }) | undefined {
  const turn = nextTurn(match);
  if (!turn) return undefined;
  const { cabinet, mode } = gameOf(match, turn.event);
  const { assists } = itemAt(match.players, turn.player);
  return {
    kind: 'turn',
    assists,
    cabinet,
    setup: {
      ...newSetup(cabinet, mode, turn.seed, turn.parameters),
      rules: itemAt(match.rules, turn.event),
    },
  };
}

/** Whether this is the turn that the match is waiting for. Another tab may have moved it on. */
export function isTurnOf(match: Match | null, { setup }: Pick<Run, 'setup'>): boolean {
  const next = match && nextTurn(match);
  return next?.seed === setup.seed && shallow(next.parameters, setup.parameters);
}

export function sameLayoutAs({ cabinet, setup }: Run): RunRequest {
  return { kind: 'solo', isRepeat: true, cabinet, setup };
}

/** A new challenge is an ordinary run, so it needs a mode with tables. */
export function modeToReplyIn({ cabinet, setup }: Run): string {
  return modeOf(cabinet, setup.mode).menu === 'none' ? cabinet.modes[0].id : setup.mode;
}

/** The date may have changed since it was asked for. A leading daily keeps its day, and is then late. */
export function asOfToday(arcade: Arcade, request: RunRequest): RunRequest {
  if (request.kind === 'daily')
    return isLeading(request.setup)
      ? leadingRun(arcade, request)
      : dailyRun(arcade, request.cabinet);
  return request.kind === 'race' ? raceRun(arcade, request) : request;
}

/** Another run of the same kind. A race keeps its layout, and a turn has no second try. */
export function anotherLike(arcade: Arcade, run: Run): RunRequest | undefined {
  const { cabinet, setup } = run;
  switch (run.kind) {
    case 'solo':
      return soloRun(arcade, cabinet, setup.mode, {
        start: startOf(setup.parameters),
        rivalry: run.rivalry,
      });
    case 'daily':
    case 'race':
      return asOfToday(arcade, run);
    case 'practice':
      return practiceRun(arcade, cabinet, setup.mode, String(setup.parameters?.['round']));
    case 'turn':
    case 'replay':
      break;
  }
  return undefined;
}
