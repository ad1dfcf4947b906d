import type { FormatId } from './formats';
import type { Tier } from './microgame';

/** One mode's tuning. */
export interface Format {
  /** A show ends with its lives, or after its rounds. */
  lives?: number;
  rounds?: number;
  openingBeats: number;
  breakBeats: number;
  /** A round's joke lasts this long, and on to the next whole beat. */
  jokeBeats: number;
  closingBeats: number;
  /** The pace rises by `paceAStep` after each `roundsAStep` rounds. */
  roundsAStep: number;
  paceAStep: number;
  /** If not 1. */
  firstPace?: number;
  firstTier?: Tier;
  topPace?: number;
  /** Without it, the tier rises with the pace. */
  roundsATier?: number;
  roundsABoss: number;
  /** Without one, each boss is a tier harder than the last. */
  bossTier?: Tier;
  /** Each control's rounds are spread through the deck, and not left to bunch. */
  variesControls?: boolean;
}

/** All that one version of the rules can differ in from another. A released one never changes. */
export interface Version {
  /** Rounds are dealt by place, so the order is part of the rules. */
  microgames: readonly [string, ...string[]];
  formats: Readonly<Record<FormatId, Format>>;
}

const FIRST_SHOW: Format = {
  openingBeats: 6,
  breakBeats: 4,
  jokeBeats: 2,
  closingBeats: 3,
  roundsAStep: 5,
  paceAStep: 0.1,
  roundsABoss: 10,
};

export const VERSION_1: Version = {
  microgames: [
    'balance',
    'catch',
    'cross',
    'defuse',
    'dodge',
    'draw',
    'escape',
    'follow',
    'guard',
    'herd',
    'leap',
    'pay',
    'raid',
    'repeat',
    'resist',
    'shelter',
    'sneak',
    'spot',
    'stack',
    'stop',
    'weigh',
  ],
  formats: {
    classic: { ...FIRST_SHOW, lives: 4 },
    daily: {
      ...FIRST_SHOW,
      rounds: 12,
      roundsAStep: 4,
      paceAStep: 0.2,
      roundsABoss: 12,
      bossTier: 2,
    },
    // Resist is won by doing nothing, so its practice would quicken until the curtain flickered.
    practice: { ...FIRST_SHOW, lives: 4, roundsAStep: 3, paceAStep: 0.2, topPace: 4 },
    // No party's size divides 11, so bosses go round the players.
    turn: { ...FIRST_SHOW, rounds: 1, openingBeats: 4, closingBeats: 1, roundsABoss: 11 },
  },
};

export const VERSION_2: Version = {
  formats: {
    // Three acts of a tier each, and a boss to close each act. Five acts go through the deck.
    classic: {
      ...VERSION_1.formats.classic,
      roundsAStep: 4,
      paceAStep: 0.08,
      roundsATier: 8,
      roundsABoss: 8,
      variesControls: true,
    },
    daily: { ...VERSION_1.formats.daily, variesControls: true },
    practice: VERSION_1.formats.practice,
    turn: { ...VERSION_1.formats.turn, variesControls: true },
  },
  microgames: [
    'balance',
    'connect',
    'cross',
    'defuse',
    'deliver',
    'dodge',
    'draw',
    'dress',
    'drum',
    'duet',
    'escape',
    'flip',
    'guard',
    'hover',
    'inflate',
    'knock',
    'launch',
    'leap',
    'pay',
    'plug',
    'pour',
    'raid',
    'reel',
    'resist',
    'shear',
    'siege',
    'snap',
    'sneak',
    'snip',
    'sort',
    'spot',
    'stack',
    'stop',
    'trace',
    'weigh',
    'wrap',
  ],
};
