import { existsSync, readdirSync, readFileSync } from 'node:fs';

export const FOLDER = 'tests/fixtures/replays';
const read = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** The first release's replays share a file. Each later one has its own. */
export const goldens = [
  ...read('tests/fixtures/replays-v1.json'),
  ...(existsSync(FOLDER) ? readdirSync(FOLDER) : []).map((file) => read(`${FOLDER}/${file}`)),
];
