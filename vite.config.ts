import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import {
  contentSecurityPolicy,
  licences,
  sizeBudget,
  smallPictures,
  smallPublicFiles,
} from './scripts/buildPlugins.js';
import { catalogues } from './scripts/catalogues.js';
import { earlyStart } from './scripts/earlyStart.js';
import { offline } from './scripts/offline.js';
import { publicAddress } from './scripts/publicAddress.js';

const manifest = {
  name: 'Coin Drop Arcade',
  short_name: 'Coin Drop',
  description: 'Quick games for mouse, touch, keyboard, gamepad or ear.',
  theme_color: '#1b0b33',
  background_color: '#1b0b33',
  icons: [
    { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
    { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
    { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
};

export default defineConfig({
  // Relative addresses let the build work from any sub-path.
  base: './',
  plugins: [
    react(),
    catalogues({ asFiles: true }),
    smallPictures(),
    smallPublicFiles(),
    contentSecurityPolicy(),
    earlyStart(),
    licences(),
    publicAddress(),
    offline(manifest),
    sizeBudget(),
  ],
  build: {
    // The README and public/browser-check.js state the same versions.
    target: ['chrome110', 'edge110', 'firefox115', 'safari16.4', 'ios16.4'],
    // The policy allows no `data:` addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { pluginTimings: false },
    },
  },
  test: {
    projects: [
      { extends: true, test: { name: 'unit', include: ['tests/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'component',
          include: ['tests/**/*.test.tsx'],
          environment: './tests/support/jsdom.ts',
          setupFiles: ['tests/support/words.ts', 'tests/support/dom.ts'],
        },
      },
    ],
    setupFiles: 'tests/support/words.ts',
    // Files share a worker, since starting jsdom and loading the arcade cost more than most tests.
    isolate: false,
    experimental: { fsModuleCache: true, fsModuleCachePath: '.cache/vitest' },
    testTimeout: 60_000,
  },
});
