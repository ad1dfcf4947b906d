import { modeOf, versionOf, type Cabinet, type Mode, type TableInfo } from '../core/cabinet';
import type { Result, Standing } from '../core/game';
import { itemAt } from '../core/lists';
import { message, points, type Message } from '../core/message';
import { isAssisted } from '../core/playStyle';
import { currentStreak, rankedTriesOn, isLeading } from './daily';
import type { Days } from './days';
import { leagueOf, medalFor, MEDALS, PLACES, rank, runsIn, type Medal } from './leagues';
import { tallyAfter, winnerBy, type Rivalry, type Winner } from './rivalry';
import { byAge, type SavedRun } from './savedRun';

/** How a finished run compares with what came before. */
export interface RunSummary {
  /** It beat an earlier best, or is a first score good enough for a medal. */
  isRecord: boolean;
  comparison: Message;
  notes: Message[];
  medal?: Medal;
  /** Those of single levels that this run was the first to win. */
  levelMedals?: { level: number; medal: Medal }[];
  /** The next one to win, the score that it takes, and the nearest that a run has come. */
  nextMedal?: { medal: Medal; needed: number; best: number };
  /** It stands in a table, where a name would show. */
  hasPlace?: boolean;
  /** In a race. */
  winner?: Winner;
}

export interface Past {
  runs: readonly SavedRun[];
  days: Days;
  today: number;
}

/** How far one standing is ahead of another, and the tie-break that decided it, if one did. */
export function leadOf(one: Standing, other: Standing, mode: Mode): { lead: number; on?: Message } {
  if (one.score !== other.score || one.score === 0) return { lead: one.score - other.score };
  const gaps = one.tieBreak.map((value, index) => value - (other.tieBreak[index] ?? value));
  const index = gaps.findIndex((gap) => gap !== 0);
  const tieBreak = mode.tieBreaks[index];
  return { lead: gaps[index] ?? 0, on: tieBreak && message(`tieBreak.${tieBreak.id}.inText`) };
}

/** Who won a run's race, if it was one, and its rivalry with that race counted. */
export function outcomeOfRace(
  { setup, result, rival, rivalry }: SavedRun,
  cabinet: Cabinet,
): { winner?: Winner; rivalry?: Rivalry } {
  const winner = rival && winnerBy(leadOf(result, rival, modeOf(cabinet, setup.mode)).lead);
  return { winner, rivalry: rivalry && { ...rivalry, tally: tallyAfter(rivalry.tally, winner) } };
}

function inRace({ result }: SavedRun, rival: Standing, mode: Mode): RunSummary {
  const { lead, on } = leadOf(result, rival, mode);
  const margin = on
    ? message('race.decidedOn', { on })
    : message('race.decidedBy', { gap: points(Math.abs(lead)), isWon: lead > 0 ? 'yes' : 'no' });
  return {
    isRecord: false,
    winner: winnerBy(lead),
    comparison: lead === 0 ? message('race.level') : margin,
    notes: [message('summary.challenge')],
  };
}

/** A tie-break ranks a lost run or level too, but losing sooner is nothing to cheer. */
export function isTieWorthARecord({ outcome, levels }: Result, level?: number): boolean {
  return level ? outcome !== 'lost' || level < levels.length : outcome === 'won';
}

function amongOwn(
  run: SavedRun,
  peers: readonly SavedRun[],
  whose: 'own' | 'today' | 'day',
  mode: Mode,
): Pick<RunSummary, 'isRecord' | 'comparison'> {
  const [best] = rank(peers.filter(({ id }) => id !== run.id));
  if (!best) {
    return {
      isRecord: false,
      comparison: message(run.result.score > 0 ? 'summary.first' : 'summary.none', { whose }),
    };
  }
  const { lead, on } = leadOf(run.result, best, mode);
  const values = { whose, best: points(best.score), gap: points(Math.abs(lead)) };
  const isRecord = lead > 0 && (!on || isTieWorthARecord(run.result));
  if (lead === 0) return { isRecord, comparison: message('summary.level', values) };
  if (run.result.score === 0) return { isRecord, comparison: message('summary.best', values) };
  const id = lead > 0 ? 'summary.ahead' : 'summary.behind';
  return { isRecord, comparison: on ? message(`${id}On`, { ...values, on }) : message(id, values) };
}

function isPlaced({ id }: SavedRun, peers: readonly SavedRun[], level?: number): boolean {
  return rank(peers, level)
    .slice(0, PLACES)
    .some(({ run }) => run.id === id);
}

function newLevelMedal(
  run: SavedRun,
  peers: readonly SavedRun[],
  table: TableInfo,
): NonNullable<RunSummary['levelMedals']> {
  const { level } = table;
  const [best, second] = rank(peers, level);
  const medal = best?.run.id === run.id && medalFor(best.score, table);
  return level && medal && medal !== medalFor(second?.score ?? 0, table) ? [{ level, medal }] : [];
}

function onDaily(run: SavedRun, day: number, { runs, days, today }: Past, mode: Mode): RunSummary {
  const tries = rankedTriesOn(runs, run.game, day, isAssisted(run.playStyle), isLeading(run.setup));
  const streak = currentStreak(days, today);
  const isFirst = !runs.some(
    (other) => other.daily?.day === day && byAge(other, run) < 0 && other.id !== run.id,
  );
  // A run that is finished or looked at days later says nothing of today's streak.
  const notes =
    day < today - 1 ? [] : [message(isFirst ? 'summary.streak' : 'summary.streakKept', { streak })];
  return {
    hasPlace: isPlaced(run, tries),
    ...amongOwn(run, tries, day === today ? 'today' : 'day', mode),
    notes: run.daily?.isLate ? [message('summary.late')] : notes,
  };
}

export function summarise(run: SavedRun, past: Past, cabinet: Cabinet): RunSummary {
  const { rival } = run;
  const mode = modeOf(cabinet, run.setup.mode);
  const daily = run.daily && onDaily(run, run.daily.day, past, mode);
  if (rival)
    return {
      ...inRace(run, rival, mode),
      ...(daily && { notes: daily.notes, hasPlace: daily.hasPlace }),
    };
  if (daily) return daily;

  const league = leagueOf(run);
  const peers = runsIn(past.runs, league);
  const [best] = rank(peers);
  const { isRecord, comparison } = amongOwn(run, peers, 'own', mode);
  if (run.origin !== 'fresh') {
    return {
      isRecord: false,
      comparison: best ? comparison : message('summary.none'),
      notes: [message('summary.repeat')],
    };
  }
  const { tables } = versionOf(cabinet, run.setup);
  const medal = medalFor(run.result.score, tables[0]);
  const bestScore = best?.score ?? 0;
  const next = tables[0].medals.findIndex((needed) => needed > bestScore);
  const peersIn = (level?: number): SavedRun[] => runsIn(past.runs, leagueOf(run, level), level);
  const hasPlace = tables.some(({ level }) => isPlaced(run, peersIn(level), level));
  return {
    isRecord: isRecord || (medal !== undefined && peers.every(({ id }) => id === run.id)),
    comparison,
    notes: league.assisted && isPlaced(run, peers) ? [message('summary.assisted')] : [],
    medal,
    levelMedals: tables.flatMap((table) => newLevelMedal(run, peersIn(table.level), table)),
    nextMedal:
      next < 0
        ? undefined
        : { medal: itemAt(MEDALS, next), needed: itemAt(tables[0].medals, next), best: bestScore },
    hasPlace,
  };
}
