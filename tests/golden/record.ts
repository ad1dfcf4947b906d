// Records a golden replay for each rules version that has none. It never replaces one.
import { mkdirSync, writeFileSync } from 'node:fs';
import { autoplay } from '../../src/core/bots/autoplay';
import { SKILLS } from '../../src/core/bots/bot';
import { encodeLink } from '../../src/sharing/link';
import { everyVersion } from '../support/games';
import { FOLDER, goldens } from './goldens.js';
import { stateHash } from './hashes';

const SEED = 2026;
const manner = { device: 'mouse', speed: 100, untimed: false };

const missing = everyVersion.filter((game) => !goldens.some(({ name }) => name === game.name));
for (const game of missing) {
  const { simulation, recording } = autoplay(game, SEED, SKILLS.expert);
  const run = { game: game.cabinet.id, setup: game.setupFor(SEED), recording };
  const golden = {
    name: game.name,
    score: simulation.status.result.score,
    hash: await stateHash(run),
    link: encodeLink({ ...run, name: 'Bot', manner }),
  };
  const path = `${FOLDER}/${game.cabinet.id}-${game.mode}-v${game.rules}.json`;
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(path, `${JSON.stringify(golden, null, 2)}\n`);
  console.log(`Recorded ${path}`);
}
if (missing.length === 0) console.log('Every rules version has its golden replay.');
