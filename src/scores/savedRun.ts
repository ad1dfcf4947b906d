import type { Result, Setup } from '../core/game';
import type { PlayStyle } from '../core/playStyle';

export const RUN_VERSION = 1;

/** Only a `fresh` run is on a layout that the player could not have known. */
export const ORIGINS = ['fresh', 'repeat', 'challenge', 'daily'] as const;
export type Origin = (typeof ORIGINS)[number];

export interface SavedRun {
  version: typeof RUN_VERSION;
  id: string;
  game: string;
  setup: Setup;
  /** Milliseconds since 1970, at the start of the run. */
  playedAt: number;
  name: string;
  manner: PlayStyle;
  origin: Origin;
  /** A day's first try carries its game's unbroken days so far; later tries carry 0. */
  daily?: { day: number; streak: number };
  result: Result;
  replay?: { ticks: number; moves: string };
}

export function byAge(one: SavedRun, other: SavedRun): number {
  return one.playedAt - other.playedAt || (one.id < other.id ? -1 : 1);
}
