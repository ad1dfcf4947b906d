// The service worker. Each version has a cache of its own, which outlives it for as long as a tab
// may be running it. So a new version can take over at once, and updating a tab is only a reload.

declare const self: ServiceWorkerGlobalScope & {
  /** Filled in by the build. */
  __WB_MANIFEST: { url: string; revision: string | null }[];
};

// oxlint-disable-next-line no-underscore-dangle -- The build looks for this name.
const MANIFEST = self.__WB_MANIFEST;
const { scope } = self.registration;
const FILES = new Set(MANIFEST.map(({ url }) => new URL(url, scope).href));
const PAGE = `${scope}index.html`;
/** In an old version's cache, the ids of the tabs that it is kept for. */
const TABS = `${scope}open-tabs.json`;

// The page names every other file by its hash, directly or not, so its own hash names the version.
const VERSION = MANIFEST.find(({ url }) => url === 'index.html')?.revision;
const CACHE = `coin-drop-${VERSION}-${scope}`;

const withoutQuery = (url: string): string => url.replace(/[?#].*/, '');
const isPage = (url: string): boolean => [scope, PAGE].includes(withoutQuery(url));
const isHashed = (url: string): boolean => url.startsWith(`${scope}assets/`);

/** Version 1.0.0 used Workbox's name. Other apps on this origin have other scopes. */
const isOurCache = (name: string): boolean =>
  /^(coin-drop|workbox-precache)-/.test(name) && name.endsWith(`-${scope}`);

/** A hashed name means the same bytes in every version, so any cache will do. */
function stored(url: string): Promise<Response | undefined> {
  return caches.match(url, { ignoreVary: true, ...(!isHashed(url) && { cacheName: CACHE }) });
}

async function download(url: string): Promise<Response> {
  const response = await fetch(url, { cache: isHashed(url) ? 'default' : 'reload' });
  if (!response.ok) throw new Error(`${url} was answered with ${response.status}.`);
  // Some hosts redirect index.html, and a navigation refuses a response marked as redirected.
  return response.redirected ? new Response(await response.blob(), response) : response;
}

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  // After a rollback this cache was an old version's.
  await cache.delete(TABS);
  await Promise.all(
    [...FILES].map(async (url) => {
      const known = isHashed(url) ? await stored(url) : undefined;
      await cache.put(url, known ?? (await download(url)));
    }),
  );
  await self.skipWaiting();
}

/** Only a tab that was open when a version was first found to be old can be running it. */
async function removeUnusedVersions(arrivingTab: string): Promise<void> {
  const names = (await caches.keys()).filter((name) => isOurCache(name) && name !== CACHE);
  const open = (await self.clients.matchAll({ includeUncontrolled: true }))
    .filter(({ id, url }) => id !== arrivingTab && isPage(url))
    .map(({ id }) => id);
  for (const name of names) {
    // One of these caches may be the next version's.
    if (self.registration.installing ?? self.registration.waiting) return;
    const cache = await caches.open(name);
    const noted: unknown = await (await cache.match(TABS))?.json();
    const tabs = Array.isArray(noted) ? open.filter((id) => noted.includes(id)) : open;
    await (tabs.length > 0
      ? cache.put(TABS, new Response(JSON.stringify(tabs)))
      : caches.delete(name));
  }
}

async function answer(request: Request, url: string): Promise<Response> {
  return (await stored(url).catch(() => undefined)) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

// All else is left to the browser: the site may have other pages beneath the arcade.
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const url = withoutQuery(request.url);
  if (request.method !== 'GET') return;
  if (isPage(url)) {
    if (request.mode !== 'navigate') return;
    event.respondWith(answer(request, PAGE));
    event.waitUntil(removeUnusedVersions(event.resultingClientId));
  } else if (FILES.has(url) || isHashed(url)) {
    event.respondWith(answer(request, url));
  }
});

// A tab sends the address of its script, and learns whether that belongs to another version.
self.addEventListener('message', ({ data, ports: [reply] }) => {
  if (typeof data === 'string') reply?.postMessage(!FILES.has(data), []);
});

// oxlint-disable-next-line unicorn/require-module-specifiers -- Only a module may redeclare `self`.
export {};
