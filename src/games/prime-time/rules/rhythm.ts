// Notes to be played on the show's beat.
import type { Choice } from '../../../core/game';
import type { Point } from '../../../core/geometry';
import type { Message } from '../../../core/message';
import type { Scene } from '../../../core/scene';
import type { Clock } from './microgame';
import { choicesAt, dueAt } from './moments';
import { BEAT_SECONDS } from './tuning';

export const QUAVER_SECONDS = BEAT_SECONDS / 2;

export interface Note {
  /** Quavers, which are half beats, since the round began. */
  quaver: number;
  playedAt?: number;
  isMissed?: boolean;
}

export function timeOf({ quaver }: Note): number {
  return quaver * QUAVER_SECONDS;
}

/** A score has one sign a quaver, from `first` on. These are the quavers at which it has `sign`. */
export function quaversOf(sign: string, score: string, first: number): number[] {
  return score.split('').flatMap((one, index) => (one === sign ? [first + index] : []));
}

/** The quaver that begins during this tick, if any. */
export function quaverStarting({ time, dt }: Clock): number | undefined {
  const quaver = Math.ceil(time / QUAVER_SECONDS);
  return quaver < (time + dt) / QUAVER_SECONDS ? quaver : undefined;
}

export function stillToPlay(notes: readonly Note[]): Note[] {
  return notes.filter(({ playedAt, isMissed }) => playedAt === undefined && !isMissed);
}

/** Plays the first note that is within `leeway` of a press, and returns it. */
export function play(notes: readonly Note[], pressedAt: number, leeway: number): Note | undefined {
  const note = stillToPlay(notes).find((one) => Math.abs(timeOf(one) - pressedAt) <= leeway);
  if (note) note.playedAt = pressedAt;
  return note;
}

/** Gives up on a note that it has become too late to play, and returns it. */
export function miss(notes: readonly Note[], time: number, leeway: number): Note | undefined {
  const note = stillToPlay(notes).find((one) => time > timeOf(one) + leeway);
  if (note) note.isMissed = true;
  return note;
}

export function sceneOf(notes: readonly Note[], place: Point, clock: Clock): Scene {
  return {
    things: stillToPlay(notes).map((note) => dueAt(note.quaver, timeOf(note), place, clock)),
  };
}

/** Untimed play halts at each note, and at each of these `beats` that has none. Both are in quavers. */
export function rhythmChoices(
  notes: readonly Note[],
  beats: readonly number[],
  about: (quaver: number, isNote: boolean) => Message,
  clock: Clock,
): Choice[] {
  const rests = beats.filter((beat) => notes.every(({ quaver }) => quaver !== beat));
  const halts = [...stillToPlay(notes).map(({ quaver }) => quaver), ...rests].map((quaver) => {
    const isRight = !rests.includes(quaver);
    return { at: timeOf({ quaver }), about: about(quaver, isRight), isRight };
  });
  return choicesAt(halts, clock);
}
