export type Wave = 'sine' | 'triangle' | 'square' | 'saw' | 'noise';

export interface Note {
  wave: Wave;
  /** For noise, how bright it is. */
  hertz: number;
  /** The pitch that it slides to. */
  to?: number;
  /** In seconds. */
  at?: number;
  length: number;
  /** The seconds over which it swells. Without them it is struck. */
  attack?: number;
  gain?: number;
}

export interface Sound {
  notes: readonly Note[];
  /** Loudness beside other sounds; 1 unless given. */
  level?: number;
  /** A tune repeats after this many seconds. */
  loop?: number;
}

/** A looping tune, and voices of the same length that can join it. */
export interface Tune extends Sound {
  layers?: readonly Sound[];
}

/** What should be playing now. */
export interface Music {
  tune: Tune;
  /** How many of the tune's layers are heard. */
  layers?: number;
  /** It multiplies the speed, and so the pitch. */
  tempo?: number;
  /** Seconds into the tune, if it has to start or start again. */
  from?: number;
}

/** The voices that things have in play by ear. */
export type Timbre =
  | 'bell'
  | 'flute'
  | 'pluck'
  | 'buzz'
  | 'growl'
  | 'knock'
  | 'horn'
  | 'squeak'
  | 'mew'
  | 'hiss'
  | 'drip'
  | 'siren';

export interface Speaker {
  /** `pitch` multiplies the frequency; `pan` runs from -1 (left) to 1. */
  play(sound: Sound, pitch?: number, pan?: number): void;
}
