import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { bundleForNode } from './bundle.js';
import { findChromium } from './chromium.js';

const path = findChromium();
console.log(`Running the browser tests in ${path}`);
const games = await bundleForNode('tests/support/forBrowserTests.ts');
const playwright = fileURLToPath(import.meta.resolve('@playwright/test/cli'));
const { status } = spawnSync(
  process.execPath,
  [playwright, 'test', '--config', 'tests/browser/playwright.config.ts', ...process.argv.slice(2)],
  { stdio: 'inherit', env: { ...process.env, CHROMIUM_PATH: path, GAMES_URL: games } },
);
process.exit(status ?? 1);
