/** All that the store takes from the outside world, so that tests can hand it another. */
export interface Environment {
  /** May throw, as reading `window.localStorage` can. */
  openStorage: () => Storage;
  now: () => number;
  /** Thirty-two random bits. */
  randomBits: () => number;
  /** From `?seed=`. */
  fixedSeed?: number;
}
