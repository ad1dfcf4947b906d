// Plays the golden replays on three JavaScript engines, and compares the hashes of their states.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { bundle } from '../../scripts/bundle.js';
import { onPath } from '../../scripts/chromium.js';
import { packMoves } from '../../src/core/packMoves';
import { cabinets } from '../../src/games/catalogue';
import { decodeLink } from '../../src/sharing/link';
import { goldens } from './goldens.js';

const ENGINES = [
  ['V8', process.execPath, 'node'],
  ['JavaScriptCore', onPath(['jsc']), 'jsc (Debian: libjavascriptcoregtk-4.0-bin)'],
  ['SpiderMonkey', onPath(['gjs']), 'gjs (Debian: gjs)'],
];
const SCRIPT = '.cache/golden.cjs';

const replays = goldens.map(({ link }) => {
  const { game, setup, recording } = decodeLink(link, cabinets);
  return { game, setup, ticks: recording.ticks, bytes: [...packMoves(recording.moves)] };
});
mkdirSync('.cache', { recursive: true });
writeFileSync(
  SCRIPT,
  `// Debian 12's gjs predates these two.
Array.prototype.findLast ??= function (test) { return [...this].reverse().find(test); };
Array.prototype.toSorted ??= function (order) { return [...this].sort(order); };
${await bundle('tests/golden/hashes.ts', 'golden')}
const say = globalThis.print ?? console.log;
golden.hashesOf(${JSON.stringify(replays)}).then((hashes) => say(hashes.join(' ')), (error) => say(String(error)));`,
);

let failed = 0;
for (const [engine, path, program] of ENGINES) {
  const output = path
    ? execFileSync(path, [SCRIPT], { encoding: 'utf8' }).trim()
    : `${program} is not on PATH`;
  const isSame = output === goldens.map(({ hash }) => hash).join(' ');
  console.log(`${engine}: ${isSame ? `all ${goldens.length} hashes match` : `FAILED: ${output}`}`);
  if (!isSame) failed++;
}
console.log(`engines: ${ENGINES.length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
