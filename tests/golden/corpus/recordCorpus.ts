// Plays many runs of a rules version, well and badly, and keeps a few that show all that the rest do.
import { loadRules, versionOf } from '../../../src/core/cabinet';
import { minBy } from '../../../src/core/math';
import { Random } from '../../../src/core/random';
import { ticksIn } from '../../../src/core/time';
import { encodeLink } from '../../../src/sharing/link';
import { edgeOf, FLAWS } from './edges';
import { featuresOf } from './features';
import { anyPlayer, play } from './players';
import { trace } from './trace';

const LONGEST_RUN = ticksIn(8 * 60);
/** The search ends when this many runs in a row have shown nothing new. */
const PATIENCE = 400;

async function anySetup(version, random) {
  const { cabinet, field } = version;
  // Low bytes are the turns that a party mostly has.
  const byte = random.below(random.pick([12, 40, 256]));
  const { parameters: choice, laterStarts = [] } = versionOf(cabinet, version);
  const start = [1, ...laterStarts][byte % (laterStarts.length + 1)];
  const parameters = start > 1 ? { start } : choice?.fromByte(byte);
  const setup = { ...version.setupFor(random.below(2 ** 32)), parameters };
  return { setup, game: { ...(await loadRules(cabinet, setup)), field } };
}

/** Each is one run, or the two on either side of an edge. */
async function candidatesFor(version) {
  const candidates = [];
  const seen = new Set();
  let lastFind = 0;
  for (let attempt = 0; attempt < lastFind + PATIENCE; attempt++) {
    const add = (runs, features) => {
      candidates.push({ runs, features });
      if (features.some((feature) => !seen.has(feature))) lastFind = attempt;
      for (const feature of features) seen.add(feature);
    };
    const random = new Random(attempt, version.name);
    const { setup, game } = await anySetup(version, random);
    const playStyle = { device: 'touch', speed: 100, untimed: attempt % 6 === 5 };
    const player = anyPlayer(game, random, playStyle.untimed);
    const { status, recording } = play(
      game,
      setup,
      player,
      LONGEST_RUN / (playStyle.untimed ? 4 : 1),
    );
    const run = { game, setup, playStyle, recording };
    const { stage, features } = await featuresOf(game, run);
    add([run], features);

    if (status.level > 1 || status.result?.outcome !== 'won' || playStyle.untimed) continue;
    for (const [name, flaw] of Object.entries(FLAWS)) {
      const feature = `edge ${stage} ${name}`;
      const pair = seen.has(feature) ? [] : edgeOf(game, run, flaw);
      const sides = pair.map((side) => ({ ...run, recording: side }));
      if (sides.length > 0) add(sides, [feature]);
    }
  }
  return candidates;
}

/** In ticks to play. A move costs room on disk. */
function costOf({ runs }) {
  return runs.reduce((sum, { recording }) => sum + recording.ticks + 5 * recording.moves.length, 0);
}

/** Greedy set cover: again and again, the candidate that shows most that is new for its cost. */
function cover(candidates) {
  const missing = new Set(candidates.flatMap(({ features }) => features));
  const gainOf = ({ features }) => features.filter((feature) => missing.has(feature)).length;
  const chosen = [];
  while (missing.size > 0) {
    const best = minBy(candidates, (candidate) => costOf(candidate) / gainOf(candidate));
    for (const feature of best.features) missing.delete(feature);
    chosen.push(...best.runs);
  }
  return chosen;
}

export async function recordCorpus(version) {
  return cover(await candidatesFor(version)).map(({ game, ...run }) => {
    const traced = trace(game, run);
    // The corpus checks the trace's score. A run that was left with no result has none.
    const score = traced.score ?? 0;
    return { ...traced, link: encodeLink({ ...run, game: version.cabinet.id, name: '', score }) };
  });
}
