// The least that keeps a page offline.
self.addEventListener('install', (event) =>
  event.waitUntil(caches.open('page').then((cache) => cache.addAll(['./', './main.js']))),
);
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('fetch', (event) => event.respondWith(caches.match(event.request)));
