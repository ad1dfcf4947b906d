/** What the store would hand to the canvas for this game. */
export function specFor(game, seed = 1, rest = {}) {
  return {
    cabinet: game.cabinet,
    setup: game.setupFor(seed),
    untimed: false,
    startsAtOnce: true,
    ...rest,
  };
}

export const SILENCE = { play() {} };
