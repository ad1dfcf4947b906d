import { modeOf, type GameInfo } from '../core/info';
import { counted } from '../core/words';
import { currentStreak, daysClaimedBy, triesOn } from '../storage/daily';
import type { SavedRun } from '../storage/savedRun';
import {
  bestScore,
  leagueOf,
  medalFor,
  MEDALS,
  playedAs,
  rank,
  runsIn,
  type Medal,
} from '../storage/tables';
import type { Rival } from './runSlice';

/** How a finished run compares with what came before. */
export interface Verdict {
  /** It beat an earlier best, or is a first score good enough for a medal. */
  isRecord: boolean;
  comparison: string;
  note?: string;
  medal?: Medal;
}

function against(score: number, target: number, whose: string, { showScore }: GameInfo): string {
  if (score === target) return `Level with ${whose}.`;
  const side = score > target ? 'ahead of' : 'short of';
  return `${showScore(Math.abs(score - target))} ${side} ${whose}.`;
}

function amongOwn(
  run: SavedRun,
  peers: readonly SavedRun[],
  whose: string,
  info: GameInfo,
): Verdict {
  const others = peers.filter(({ id }) => id !== run.id);
  const { score } = run.result;
  const best = bestScore(others);
  const isRecord = rank([...others, run])[0]?.run === run;
  if (best === undefined) {
    return {
      isRecord: false,
      comparison: score > 0 ? 'That is the score to beat.' : 'No best score yet.',
    };
  }
  const comparison = against(score, best, `${whose} of ${info.showScore(best)}`, info);
  return { isRecord, comparison };
}

export function verdictOn(
  run: SavedRun,
  runs: readonly SavedRun[],
  info: GameInfo,
  rival?: Rival,
): Verdict {
  const { score } = run.result;
  if (rival) {
    const whose = `the ghost’s ${info.showScore(rival.score)}`;
    const note = 'A challenge stays out of your tables.';
    return { isRecord: false, comparison: against(score, rival.score, whose, info), note };
  }
  const league = leagueOf(run);
  if (run.daily) {
    const { day, streak } = run.daily;
    const tries = playedAs(triesOn(runs, info.id, day), league.assisted);
    const days = counted(currentStreak(daysClaimedBy(runs), info.id, day), 'day');
    const note =
      streak > 0
        ? `Daily run: your streak is now ${days}.`
        : `Daily run: your first try counted for the streak: ${days}.`;
    return { ...amongOwn(run, tries, 'today’s best', info), note };
  }

  const peers = runsIn(runs, league);
  const verdict = amongOwn(run, peers, 'your best', info);
  if (run.origin === 'repeat') {
    const comparison = bestScore(peers) === undefined ? 'No best score yet.' : verdict.comparison;
    return { isRecord: false, comparison, note: 'A map that you know stays out of the tables.' };
  }
  const table = modeOf(info, run.setup.mode)?.tables[0];
  const medal = table && medalFor(score, table);
  const next = table?.medals.findIndex((needed) => needed > score) ?? -1;
  const notes = [
    next >= 0 && `${info.showScore(table?.medals[next] ?? 0)} wins ${MEDALS[next]}.`,
    league.assisted && 'Ranked in the Assisted tables.',
  ];
  const isFirstMedal = medal !== undefined && rank(peers)[0]?.run.id === run.id;
  return {
    isRecord: verdict.isRecord || isFirstMedal,
    comparison: verdict.comparison,
    note: notes.filter(Boolean).join(' '),
    medal,
  };
}
