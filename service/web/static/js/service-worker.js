// Lets a board reload with no connection. The network always comes first, so nothing here is ever
// shown stale to someone online. play/offline.js chooses what is kept.

const HOME = new URL(".", location);
const CACHE = `${HOME.pathname.slice(1)}board`;

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { mode, method, url } = event.request;
  const isFile = ["static/", "parts/"].some((folder) => url.startsWith(HOME + folder));
  if (method === "GET" && (mode === "navigate" || isFile)) event.respondWith(answer(event));
});

async function answer(event) {
  const { request } = event;
  const response = await fetch(request).catch(() => Response.error());
  if (response.ok) event.waitUntil(renew(request, response.clone()));
  const failed = response.type === "error" || response.status >= 500;
  return (failed && (await kept(request))) || response;
}

function kept(request) {
  return caches.match(request, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
}

async function renew(request, response) {
  if (await kept(request)) await (await caches.open(CACHE)).put(request, response);
}
