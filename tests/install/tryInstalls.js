// Installs the last commit from a tarball and from git, outside the checkout, and runs the command.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { freePort } from '../support/server.js';

/** The first npm that refuses git addresses and dependencies' scripts by default. */
const NPM_12 = ['npx', '--yes', '--loglevel=error', 'npm@12.2.3'];

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const scratch = mkdtempSync(join(tmpdir(), 'coin-drop-'));
const run = (cwd, program, ...words) => execFileSync(program, words, { cwd, encoding: 'utf8' });

async function tryInstall(name, npm, ...source) {
  const cwd = join(scratch, name);
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{}');
  run(cwd, ...npm, 'install', '--loglevel=error', ...source);
  assert.equal(run(cwd, 'npx', '--no', '--', 'coin-drop', '--version').trim(), version);
  assert.match(
    run(cwd, 'npx', '--no', '--', 'coin-drop', '--help'),
    /--port <number> .*default 5280/,
  );

  const command = join(cwd, 'node_modules/.bin/coin-drop');
  const refusal = (...words) =>
    spawnSync(command, words, { encoding: 'utf8', timeout: 20_000 }).stderr;
  const port = await freePort();
  const server = spawn(command, ['--port', port], { stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    const [greeting] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(20_000) });
    const address = `http://127.0.0.1:${port}/`;
    assert.ok(String(greeting).includes(address));
    const [, script] = /src="\.\/(assets\/[^"]+)"/.exec(await (await fetch(address)).text());
    assert.match((await fetch(address + script)).headers.get('content-type'), /javascript/);
    assert.match(refusal('--port', port), /already in use/);
    assert.match(refusal('--port', 'eighty'), /--port takes a number/);
    assert.match(refusal('--prot'), /--help/);
  } finally {
    server.kill();
  }
  console.log(`Installed from ${name}: the command serves the game.`);
}

try {
  // A fresh clone has no packages, so packing must fetch what the build needs.
  const clone = join(scratch, 'clone');
  run('.', 'git', 'clone', '--quiet', '.', clone);
  const tarball = run(clone, 'npm', 'pack', '--silent').trim().split('\n').at(-1);
  await tryInstall('tarball', ['npm'], join(clone, tarball));
  await tryInstall('git', NPM_12, '--allow-git=root', `git+${pathToFileURL(clone).href}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
