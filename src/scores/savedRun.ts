import type { Result, Setup } from '../core/game';
import type { PlayStyle } from '../core/playStyle';
import type { PackedReplay } from '../core/recording';
import type { Rival, Rivalry } from './rivalry';

export const RUN_VERSION = 2;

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
  playStyle: PlayStyle;
  /** In an assisted run, how each level was played, since a level keeps its own league. */
  levelStyles?: PlayStyle[];
  origin: Origin;
  /**
   * Only runs from version 1 have a `streak`: their game's unbroken days so far. One that `isLate`
   * was begun after its day, and does not vouch for it.
   */
  daily?: { day: number; streak?: number; isLate?: boolean };
  result: Result;
  replay?: PackedReplay;
  /** Whom it raced, and whom it is for, so that its result can be shown and sent again. */
  rival?: Rival;
  rivalry?: Rivalry;
  /** The place on its mode's ladder, from 1, of the rival that it met. */
  rung?: number;
}

export function byAge(one: SavedRun, other: SavedRun): number {
  return one.playedAt - other.playedAt || (one.id < other.id ? -1 : 1);
}

/** How the whole run was played, or one level of it. */
export function playStyleOf({ playStyle, levelStyles }: SavedRun, level = 0): PlayStyle {
  return levelStyles?.[level - 1] ?? playStyle;
}

export function withoutReplays({ rival, ...run }: SavedRun): SavedRun {
  return { ...run, replay: undefined, rival: rival && { ...rival, replay: undefined } };
}
