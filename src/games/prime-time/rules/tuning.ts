import type { Size } from '../../../core/geometry';

export const FIELD: Size = { width: 1000, height: 1000 };

/** At the first pace. Everything in the show is timed in beats, so that the music always fits. */
export const BEAT_SECONDS = 0.5;
export const OPENING_BEATS = 6;
export const BREAK_BEATS = 4;
/** A round's joke lasts this long, and on to the next whole beat. */
export const JOKE_BEATS = 2;
export const CLOSING_BEATS = 3;

export const LIVES = 4;
export const ROUNDS_A_STEP = 5;
export const PACE_A_STEP = 0.1;
/** Resist is won by doing nothing, so its practice would quicken until the curtain flickered. */
export const TOP_PRACTICE_PACE = 4;
export const ROUNDS_A_BOSS = 10;
export const DAILY_ROUNDS = 12;
/** No party's size divides it, so bosses go round the players. */
export const TURNS_A_BOSS = 11;
