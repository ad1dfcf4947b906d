import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

/** The headless shell draws no browser window of its own, so it is much the quickest. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

/** Keeps the browser from calling home, which only slows it down. */
export const QUIET_FLAGS = [
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

function attempt(purpose, command) {
  console.log(`${purpose}: ${command}`);
  try {
    execSync(command, { stdio: 'inherit' });
  } catch {
    console.log('That did not work.');
  }
}

function found() {
  return onPath(NAMES) ?? [chromium.executablePath()].find((path) => existsSync(path));
}

/** The path of a Chromium: from `CHROMIUM_PATH`, on PATH, or else newly installed. */
export function findChromium() {
  const named = process.env.CHROMIUM_PATH;
  if (named && !existsSync(named))
    throw new Error(`CHROMIUM_PATH names ${named}, which does not exist.`);
  if (named) return named;

  if (!found() && process.getuid?.() === 0 && onPath(['apt-get'])) {
    attempt(
      'No Chromium found. Installing Debian’s package',
      'apt-get update -qq && apt-get install -y -qq chromium-headless-shell',
    );
  }
  if (!found())
    attempt(
      'No Chromium found. Downloading Playwright’s',
      'npx playwright install --no-shell chromium',
    );
  const path = found();
  if (!path)
    throw new Error(
      'No Chromium could be had. Install one and set CHROMIUM_PATH, or run `npm run test:quick`.',
    );
  return path;
}

export function launchChromium(flags = []) {
  return chromium.launch({ executablePath: findChromium(), args: [...QUIET_FLAGS, ...flags] });
}
