// Brings a run back from its setup and its moves.
import { castRivalIn } from '../career/rivals';
import { loadRules } from '../core/cabinet';
import { Tape, type Recording } from '../core/recording';
import type { RivalGhost } from '../runtime/live/rivalGhost';
import { Ghost } from '../runtime/live/ghost';
import { Playthrough } from '../runtime/live/playthrough';
import type { Report } from '../runtime/playback';
import type { Run, RunRequest } from '../scores/run';
import type { SavedRun } from '../scores/savedRun';
import { recordingOf } from '../storage/replays';

/** Work is done in slices this long, so that the page answers and draws between them. */
const SLICE_MILLISECONDS = 30;
const TICKS_BETWEEN_LOOKS = 60;

export interface Restoring {
  signal: AbortSignal;
  /** Called only if it takes long enough to notice. */
  onProgress: (share: number) => void;
}

async function rivalGhostIn(run: RunRequest): Promise<RivalGhost | undefined> {
  const rival = castRivalIn(run);
  return rival && (await import('./rivalGhosts')).loadRivalGhost(run, rival);
}

/** At its first tick. */
export async function newPlaythrough(run: RunRequest): Promise<Playthrough> {
  const { cabinet, setup } = run;
  const [game, rival] = await Promise.all([loadRules(cabinet, setup), rivalGhostIn(run)]);
  const rivalMoves = run.kind === 'race' && recordingOf(run.rival);
  const ghost = rivalMoves ? new Ghost(game, setup.seed, rivalMoves, cabinet.field) : undefined;
  return new Playthrough(game, setup.seed, ghost, rival);
}

/** Plays the rest of the recording. If it is aborted, a later call takes up where it stopped. */
export async function catchUp(
  playthrough: Playthrough,
  recording: Recording,
  { signal, onProgress }: Partial<Restoring>,
): Promise<Playthrough> {
  const tape = new Tape(recording);
  let sliceEnds = Date.now() + SLICE_MILLISECONDS;
  for (let { tick } = playthrough.simulation; tick < recording.ticks; tick++) {
    if (signal?.aborted) break;
    playthrough.step(tape.inputAt(tick));
    if (tick % TICKS_BETWEEN_LOOKS > 0 || Date.now() < sliceEnds) continue;
    onProgress?.(tick / recording.ticks);
    await new Promise((resolve) => setTimeout(resolve));
    sliceEnds = Date.now() + SLICE_MILLISECONDS;
  }
  const { rival, simulation } = playthrough;
  if (rival?.isWithinReach(simulation.status.total)) await rival.workAhead('urgent', signal);
  return playthrough;
}

/** How a saved run ended. If it was given up, or its replay has gone, only its score is known. */
export async function lastReportOf(
  run: Run,
  saved: SavedRun,
  restoring: Partial<Restoring> = {},
): Promise<Report> {
  const playthrough = await newPlaythrough(run);
  const recording = recordingOf(saved);
  if (recording) await catchUp(playthrough, recording, restoring);
  const {
    simulation: { status },
    rival,
  } = playthrough;
  await rival?.workAhead('urgent', restoring.signal);
  const { result } = saved;
  const id = result.outcome === 'unfinished' ? 'givenUp' : 'noReplay';
  const last = { ...status, result, ending: status.ending ?? { id, facts: [] } };
  return {
    phase: 'over',
    status: last,
    choices: [],
    resumingIn: 0,
    isResultDue: true,
    rivalMark: rival?.mark,
  };
}
