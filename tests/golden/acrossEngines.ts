// Plays the golden replays, the corpus and Showdown's matches on three JavaScript engines.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { bundle } from '../../scripts/bundle.js';
import { onPath } from '../../scripts/chromium.js';
import { packMoves } from '../../src/core/moves';
import { decodeLink } from '../../src/sharing/link';
import { cabinets, everyVersion } from '../support/games';
import { corpusOf, pathOf } from './corpus/files.js';
import { goldens } from './goldens.js';
import { matchesIn, matchSets } from './showdown/matches';

const ENGINES = [
  ['V8', process.execPath, 'node'],
  ['JavaScriptCore', onPath(['jsc']), 'jsc (Debian: libjavascriptcoregtk-4.0-bin)'],
  ['SpiderMonkey', onPath(['gjs']), 'gjs (Debian: gjs)'],
];
const SCRIPT = '.cache/golden.cjs';

function packed({ recording, ...run }) {
  return { ...run, ticks: recording.ticks, bytes: [...packMoves(recording.moves)] };
}

const packedLink = ({ link }) => packed(decodeLink(link, cabinets));
const packedMatch = ({ match }) => packed({ ...match, hasSeats: true });

const corpus = everyVersion.flatMap((game) =>
  corpusOf(game).map(({ link, ...wanted }, index) => ({
    name: `run ${index} of ${pathOf(game)}`,
    link,
    wanted,
  })),
);
const matches = matchSets.flatMap((set) =>
  matchesIn(set).map(({ match, recorded }) => ({
    name: `seed ${match.seed} of ${set.path}`,
    match,
    wanted: recorded,
  })),
);
const runs = [...goldens.map(({ name, hash }) => ({ name, wanted: hash })), ...corpus, ...matches];
const lists = [goldens.map(packedLink), corpus.map(packedLink), matches.map(packedMatch)];

mkdirSync('.cache', { recursive: true });
writeFileSync(
  SCRIPT,
  `// Debian 12's gjs predates these.
Array.prototype.findLast ??= function (test) { return [...this].reverse().find(test); };
Array.prototype.toReversed ??= function () { return [...this].reverse(); };
Array.prototype.toSorted ??= function (order) { return [...this].sort(order); };
Array.prototype.toSpliced ??= function (...edit) { const copy = [...this]; copy.splice(...edit); return copy; };
${await bundle('tests/golden/inEngine.ts', 'golden')}
const say = globalThis.print ?? console.log;
golden.playAll(...${JSON.stringify(lists)})
  .catch((error) => ({ error: String(error) }))
  .then((played) => say(JSON.stringify(played)));`,
);

function faultsOn(path) {
  const played = JSON.parse(execFileSync(path, [SCRIPT], { encoding: 'utf8' }));
  if (played.error) return [played.error];
  return runs
    .filter(({ wanted }, index) => !isDeepStrictEqual(played[index], wanted))
    .map(({ name }) => name);
}

let failed = 0;
for (const [engine, path, program] of ENGINES) {
  const faults = path ? faultsOn(path) : [`${program} is not on PATH`];
  const passed = `all ${goldens.length} golden replays, ${corpus.length} runs of the corpus and ${matches.length} matches play alike`;
  console.log(`${engine}: ${faults.length === 0 ? passed : `FAILED: ${faults.join(', ')}`}`);
  if (faults.length > 0) failed++;
}
console.log(`engines: ${ENGINES.length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
