/* oxlint-disable no-empty-pattern -- Playwright reads a fixture's needs from its pattern. */
import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { ArcadePage } from '../support/arcadePage';
import { serve } from '../support/server.js';
import { watchTextNodes } from '../support/translationWatch.js';
import { KeptPage } from './keptPage';

export { expect };
export { TICK } from '../support/arcadePage';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const REWARDS = ['us', 'roman', 'clock'];
export const DUCKS = ['large', 'medium', 'small'];

export const fixture = (name) =>
  readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');

export const test = base.extend({
  /** The page is new, nothing is cached, and transitions take their time. */
  isFirstVisit: [({}, provide, { tags }) => provide(tags.length > 0), { option: true }],

  servers: [
    async ({}, provide) => {
      const servers = { plain: await serve(), caching: await serve('dist', { caches: true }) };
      await provide(servers);
      for (const server of Object.values(servers)) server.close();
    },
    { scope: 'worker' },
  ],
  server: ({ servers, isFirstVisit }, provide) =>
    provide(isFirstVisit ? servers.plain : servers.caching),

  /** By the options of their contexts. */
  keptPages: [({}, provide) => provide(new Map()), { scope: 'worker' }],

  async page({ browser, server, keptPages, isFirstVisit, _combinedContextOptions }, provide) {
    if (isFirstVisit) {
      const context = await browser.newContext();
      await provide(await context.newPage());
      await context.close();
      return;
    }
    const { viewport, ...options } = _combinedContextOptions;
    const key = JSON.stringify(options);
    const kept = keptPages.get(key) ?? (await KeptPage.open(browser));
    keptPages.delete(key);
    await kept.page.setViewportSize(viewport);
    await provide(kept.page);
    if (await kept.reset(new URL(server.url).origin)) keptPages.set(key, kept);
    else await kept.page.context().close();
  },
  context: ({ page }, provide) => provide(page.context()),

  // Every test also checks that the page threw nothing, broke no policy, kept to its own origin,
  // and did nothing that translating it would break.
  async arcade({ page, server }, provide) {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on(
      'console',
      (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
    );
    page.on(
      'request',
      (request) => request.url().includes('//127.0.0.1:') || faults.push(request.url()),
    );
    await page.addInitScript(watchTextNodes);
    await provide(await ArcadePage.on(page, server.url));
    expect(faults).toEqual([]);
  },
});

export const announcements = (page) => page.getByRole('log').last();

export function row(page, table, place = 1) {
  return page.getByRole('table', { name: table, exact: true }).getByRole('row').nth(place);
}
