// Installs the locked packages unless they are there already, so that one command does everything.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const lockedIn = (path) =>
  existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Coin Drop Arcade needs Node 20.19 or later, and this is ${process.version}.`);
  process.exit(1);
}

const installed = lockedIn('node_modules/.package-lock.json');
const isStale = Object.entries(lockedIn('package-lock.json')).some(
  ([path, { version, optional }]) => path && !optional && installed[path]?.version !== version,
);

if (isStale) {
  console.error('Installing packages with npm ci…');
  // Under `npm pack`, its `--dry-run` is inherited, and standard output is for the tarball's name.
  const command = 'npm ci --include=dev --ignore-scripts --no-dry-run --loglevel=error';
  const stdio = ['inherit', process.stderr, 'inherit'];
  process.exit(spawnSync(command, { stdio, shell: true }).status ?? 1);
}
