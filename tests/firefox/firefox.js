import assert from 'node:assert/strict';
import { launch } from 'puppeteer-core';
import { onPath } from '../../scripts/chromium.js';

/** A real Firefox, which Playwright cannot drive. */
export function launchFirefox() {
  const executablePath = process.env.FIREFOX_PATH ?? onPath(['firefox', 'firefox-esr']);
  assert.ok(executablePath, 'No Firefox was found. Install one, or set FIREFOX_PATH.');
  return launch({ browser: 'firefox', executablePath });
}
