import type { Standing } from '../core/game';
import { modeOf, type GameInfo } from '../core/info';
import { counted } from '../core/words';
import { currentStreak, triesOn } from '../storage/daily';
import type { Days } from '../storage/days';
import type { SavedRun } from '../storage/savedRun';
import { leagueOf, medalFor, MEDALS, PLACES, playedAs, rank, runsIn } from '../storage/tables';
import type { Medal } from '../storage/tables';
import type { Rival } from './runSlice';

/** How a finished run compares with what came before. */
export interface Verdict {
  /** It beat an earlier best, or is a first score good enough for a medal. */
  isRecord: boolean;
  comparison: string;
  note?: string;
  medal?: Medal;
  /** In a race. */
  winner?: 'player' | 'rival' | 'neither';
}

interface Past {
  runs: readonly SavedRun[];
  days: Days;
  today: number;
}

/** How far one standing is ahead of another, and the tie-break that decided it, if one did. */
function leadOf(one: Standing, other: Standing, info: GameInfo): { lead: number; on?: string } {
  if (one.score !== other.score || one.score === 0) return { lead: one.score - other.score };
  const gaps = one.tieBreak.map((figure, index) => figure - (other.tieBreak[index] ?? figure));
  const index = gaps.findIndex((gap) => gap !== 0);
  return { lead: gaps[index] ?? 0, on: info.tieBreaks[index]?.label.toLowerCase() };
}

function inRace({ result }: SavedRun, rival: Rival, info: GameInfo): Verdict {
  const { lead, on } = leadOf(result, rival, info);
  const margin = on ? `Decided on ${on}.` : `Decided by ${info.showScore(Math.abs(lead))}.`;
  const ahead = lead > 0 ? 'player' : 'rival';
  return {
    isRecord: false,
    winner: lead === 0 ? 'neither' : ahead,
    comparison: lead === 0 ? 'Nothing separates you.' : margin,
    note: 'A challenge stays out of your tables.',
  };
}

function amongOwn(
  run: SavedRun,
  peers: readonly SavedRun[],
  whose: string,
  info: GameInfo,
): Verdict {
  const [best] = rank(peers.filter(({ id }) => id !== run.id));
  if (!best) {
    const comparison = run.result.score > 0 ? 'That is the score to beat.' : 'No best score yet.';
    return { isRecord: false, comparison };
  }
  const { lead, on } = leadOf(run.result, best, info);
  const target = `${whose} of ${info.showScore(best.score)}`;
  const isRecord = lead > 0;
  if (lead === 0) return { isRecord, comparison: `Level with ${target}.` };
  if (on)
    return { isRecord, comparison: `${isRecord ? 'Ahead of' : 'Behind'} ${target} on ${on}.` };
  const gap = info.showScore(Math.abs(lead));
  return { isRecord, comparison: `${gap} ${isRecord ? 'ahead of' : 'short of'} ${target}.` };
}

function onDaily(run: SavedRun, day: number, { runs, days, today }: Past, info: GameInfo): Verdict {
  const tries = playedAs(triesOn(runs, info.id, day), leagueOf(run).assisted);
  const streak = counted(currentStreak(days, info.id, day), 'day');
  return {
    ...amongOwn(run, tries, day === today ? 'today’s best' : 'that day’s best', info),
    note: run.daily?.streak
      ? `Daily run: your streak is now ${streak}.`
      : `Daily run: your first try counted for the streak: ${streak}.`,
  };
}

export function verdictOn(run: SavedRun, past: Past, info: GameInfo, rival?: Rival): Verdict {
  if (rival) return inRace(run, rival, info);
  if (run.daily) return onDaily(run, run.daily.day, past, info);

  const league = leagueOf(run);
  const peers = runsIn(past.runs, league);
  const [best] = rank(peers);
  const verdict = amongOwn(run, peers, 'your best', info);
  if (run.origin === 'repeat') {
    const comparison = best ? verdict.comparison : 'No best score yet.';
    return { isRecord: false, comparison, note: 'A map that you know stays out of the tables.' };
  }
  const tables = modeOf(info, run.setup.mode)?.tables;
  const medal = tables && medalFor(run.result.score, tables[0]);
  const medals = tables?.[0].medals ?? [];
  const next = medals.findIndex((needed) => needed > (best?.score ?? 0));
  const hasPlace = tables?.some(({ level }) =>
    rank(peers, level)
      .slice(0, PLACES)
      .some((entry) => entry.run.id === run.id),
  );
  const notes = [
    next >= 0 && `${info.showScore(medals[next] ?? 0)} wins ${MEDALS[next]}.`,
    league.assisted && hasPlace && 'Ranked in the Assisted tables.',
  ];
  return {
    isRecord: verdict.isRecord || (medal !== undefined && best?.run.id === run.id),
    comparison: verdict.comparison,
    note: notes.filter(Boolean).join(' '),
    medal,
  };
}
