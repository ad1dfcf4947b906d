// Writes the arcade as one file, and the site in dist/ as a zip.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { sep } from 'node:path';
import { zipSync } from 'fflate';
import { loadConfigFromFile } from 'vite';
import { buildSingleFile } from './singleFile.js';

function zipOf(folder) {
  const entries = readdirSync(folder, { recursive: true })
    .filter((path) => statSync(`${folder}/${path}`).isFile())
    .map((path) => [path.replaceAll(sep, '/'), readFileSync(`${folder}/${path}`)]);
  return zipSync(Object.fromEntries(entries));
}

function write(name, contents) {
  const path = `release/${name}`;
  writeFileSync(path, contents);
  console.log(`${path}: ${Math.round(statSync(path).size / 1000)} kB`);
}

const site = await loadConfigFromFile({ command: 'build', mode: 'production' });
mkdirSync('release', { recursive: true });
write('coin-drop-arcade.html', await buildSingleFile(site.config.build.target));
write('coin-drop-arcade.zip', zipOf('dist'));
