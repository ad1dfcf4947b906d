import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { publicAddress, readPublicAddress } from '../../scripts/publicAddress.js';
import { linkTo } from '../../src/ui/challenge/publicAddress';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});

test.each([
  ['https://example.com', 'https://example.com/'],
  ['https://example.com/arcade', 'https://example.com/arcade/'],
  ['http://example.com:8080/my games/index.html', 'http://example.com:8080/my%20games/index.html'],
])('the public address %s is taken as %s', (text, address) => {
  expect(readPublicAddress(text)).toBe(address);
});

test.each([
  ['example.com/arcade', 'not a whole address'],
  ['ftp://example.com/', 'neither http nor https'],
  ['https://me:secret@example.com/', 'a name or a password'],
  ['https://example.com/?only=coin-drop', 'links add their own'],
  ['https://example.com/#', 'links add their own'],
])('the public address %s is refused with its cause', (text, cause) => {
  expect(() => publicAddress(text)).toThrow(cause);
});

test('the cover picture stands beside the public page', () => {
  const { handler } = publicAddress('https://example.com/arcade/index.html').transformIndexHtml;
  expect(handler(readFileSync('index.html', 'utf8'))).toContain(
    '"og:image" content="https://example.com/arcade/cover.jpg"',
  );
});

test.each([
  ['https://host.test/a/?seed=1#/daily', '', 'https://host.test/a/#/replay/code'],
  ['https://host.test/a/', 'https://example.com/', 'https://example.com/#/replay/code'],
  ['file:///home/me/arcade.html', 'https://example.com/', 'https://example.com/#/replay/code'],
  ['file:///home/me/arcade.html', '', '#/replay/code'],
])('at %s with the public address "%s", a link is %s', (page, setting, link) => {
  vi.stubGlobal('location', new URL(page));
  vi.stubEnv('PUBLIC_ADDRESS', setting);
  expect(linkTo('code')).toBe(link);
});
