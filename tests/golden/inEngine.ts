// Bundled for engines that have no DOM, not even `atob`, so the moves arrive as plain bytes.
import { loadRules } from '../../src/core/cabinet';
import { unpackMoves } from '../../src/core/moves';
import { cabinetOf } from '../../src/games/catalogue';
import { trace } from './corpus/trace';
import { stateHash } from './hashes';
import { traceMatch } from './showdown/trace';

function unpacked({ ticks, bytes, hasSeats, ...run }) {
  const moves = unpackMoves(Uint8Array.from(bytes), ticks, hasSeats);
  return { ...run, recording: { ticks, moves } };
}

async function traceOf(run) {
  return trace(await loadRules(cabinetOf(run.game), run.setup), run);
}

/** A hash for each golden replay, and then a trace for each run of the corpus and each match. */
export function playAll(replays, corpus, matches) {
  return Promise.all([
    ...replays.map(unpacked).map(stateHash),
    ...corpus.map(unpacked).map(traceOf),
    ...matches.map(unpacked).map(traceMatch),
  ]);
}
