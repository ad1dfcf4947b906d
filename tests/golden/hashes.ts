// Bundled for engines that have no DOM, not even `atob`, so the moves arrive as plain bytes.
import { unpackMoves } from '../../src/core/recording';
import { replay } from '../../src/core/simulation';
import { cabinetOf } from '../../src/games/catalogue';

export function hashesOf(goldens) {
  return Promise.all(
    goldens.map(async ({ game, setup, ticks, bytes }) => {
      const moves = unpackMoves(Uint8Array.from(bytes), ticks);
      return replay(await cabinetOf(game).load(), setup, { ticks, moves }).stateHash;
    }),
  );
}
