/** All that one version of the rules can differ in from another. */
export interface Version {
  /** Contests are dealt by place, so the order is part of the rules. */
  contests: readonly string[];
  winsNeeded: number;
  /** A match that nobody can win stops here. */
  mostRounds: number;
  seconds: {
    /** Bots show a contest for longer when it is new, and longest when its rule must be heard. */
    firstDemo: number;
    demo: number;
    earDemo: number;
    ready: number;
    verdict: number;
  };
  /** The help that each step of a seat's handicap gives. */
  handicaps: readonly number[];
  /** Whoever is last, and this many wins behind the leader, gets this much more. */
  trailing: { wins: number; help: number };
}

const VERSION_1: Version = {
  contests: [
    'scramble',
    'chase',
    'sumo',
    'gallery',
    'rope',
    'bomb',
    'chicken',
    'sneak',
    'draw',
    'stop',
    'stack',
  ],
  winsNeeded: 5,
  mostRounds: 40,
  seconds: { firstDemo: 5, demo: 3, earDemo: 9, ready: 1.6, verdict: 2.6 },
  handicaps: [0, 0.5, 1],
  trailing: { wins: 2, help: 0.3 },
};

/** From version 1. A released one never changes. */
export const VERSIONS: readonly [Version, ...Version[]] = [VERSION_1];
