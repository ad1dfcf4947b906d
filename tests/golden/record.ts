// Records a golden replay and a corpus for each rules version that lacks them. It replaces nothing.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { autoplay } from '../../src/core/bots/autoplay';
import { SKILLS } from '../../src/core/bots/bot';
import { encodeLink } from '../../src/sharing/link';
import { everyVersion } from '../support/games';
import { pathOf } from './corpus/files.js';
import { recordCorpus } from './corpus/recordCorpus';
import { dayRuleSets, recordDayRules } from './dayRules';
import { FOLDER, goldens } from './goldens.js';
import { stateHash } from './hashes';
import { matchSets, recordMatches } from './showdown/matches';

const SEED = 2026;
const playStyle = { device: 'mouse', speed: 100, untimed: false };

function write(path, contents) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `${JSON.stringify(contents, null, 2)}\n`);
  console.log(`Recorded ${path}`);
}

async function recordGolden(game) {
  const { simulation, recording } = autoplay(game, SEED, SKILLS.expert);
  const run = { game: game.cabinet.id, setup: game.setupFor(SEED), recording };
  write(`${FOLDER}/${game.cabinet.id}-${game.mode}-v${game.rules}.json`, {
    name: game.name,
    score: simulation.status.result.score,
    hash: await stateHash(run),
    link: encodeLink({ ...run, name: 'Bot', playStyle, score: simulation.status.result.score }),
  });
}

for (const game of everyVersion) {
  if (!goldens.some(({ name }) => name === game.name)) await recordGolden(game);
  if (!existsSync(pathOf(game))) write(pathOf(game), await recordCorpus(game));
}
for (const set of dayRuleSets)
  if (!existsSync(set.path)) write(set.path, await recordDayRules(set));
for (const set of matchSets) if (!existsSync(set.path)) write(set.path, recordMatches(set));
console.log('Every rules version has its golden replay and its corpus.');
