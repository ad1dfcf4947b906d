import { defineConfig } from '@playwright/test';
import { QUIET_FLAGS } from '../../scripts/chromium.js';

export default defineConfig({
  testMatch: '*.spec.ts',
  outputDir: '../../.cache/browser-tests',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    // Small, because every frame is drawn without a GPU.
    viewport: { width: 960, height: 540 },
    serviceWorkers: 'block',
    actionTimeout: 20_000,
    launchOptions: {
      executablePath: process.env.CHROMIUM_PATH,
      args: [...QUIET_FLAGS, '--disable-gpu', '--disable-audio-output'],
    },
  },
});
