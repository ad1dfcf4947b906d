import { resolve } from 'node:path';
import { build } from 'vite';
import { bundle } from '../../../scripts/bundle.js';
import { launchChromium } from '../../../scripts/chromium.js';
import { serve } from '../../support/server.js';

export const WORK_FOLDER = resolve('.cache/bench');
export const SITE_FOLDER = resolve(WORK_FOLDER, 'site');
export const HD = { width: 1280, height: 720 };
export const FULL_HD = { width: 1920, height: 1080 };

const FLAGS = {
  paced: ['--disable-gpu'],
  // The next frame then starts as soon as it can, so the time between two is what a frame costs.
  unpaced: ['--disable-gpu', '--disable-frame-rate-limit', '--disable-gpu-vsync'],
};

/** What the sections share: a build of their own, its server, and the browsers. */
export class Lab {
  #server;
  #browsers = new Map();

  static async open() {
    await build({ logLevel: 'error', build: { outDir: SITE_FOLDER, emptyOutDir: true } });
    return new Lab(await serve(SITE_FOLDER));
  }

  constructor(server) {
    this.#server = server;
    this.url = server.url;
  }

  async #browser(pace) {
    if (!this.#browsers.has(pace)) this.#browsers.set(pace, await launchChromium(FLAGS[pace]));
    return this.#browsers.get(pace);
  }

  async browserName() {
    return `Chromium ${(await this.#browser('paced')).version()} without a GPU`;
  }

  /** A page in a new profile, with its DevTools session. */
  async newPage({ pace = 'paced', viewport = HD, ...options } = {}) {
    const browser = await this.#browser(pace);
    const context = await browser.newContext({
      viewport,
      serviceWorkers: 'block',
      // The start-up section makes its own certificate.
      ignoreHTTPSErrors: true,
      ...options,
    });
    const page = await context.newPage();
    page.on('pageerror', (error) => {
      console.error(error);
      process.exitCode = 1;
    });
    return { page, devtools: await context.newCDPSession(page) };
  }

  async closePages() {
    for (const browser of this.#browsers.values()) {
      for (const context of browser.contexts()) await context.close();
    }
  }

  async close() {
    for (const browser of this.#browsers.values()) await browser.close();
    this.#server.close();
  }
}

/** A script from `tests/bench/pages` that puts its exports on `window.bench`. */
export async function pageScript(name) {
  return `${await bundle(resolve('tests/bench/pages', name), 'bench')}\nwindow.bench = bench;`;
}
