// Keep this page and its files where service-worker.js finds them when there is no connection.

import { addressOf, SHELF } from "../pages/fresh.js";

const CACHE = `${SHELF}board`;
const PAGES_KEPT = 10;

const isIn = (folder, url) => new URL(url).pathname.startsWith(addressOf(folder));
const isFile = (url) => isIn("/static/", url) || isIn("/parts/", url);

export async function keepForOffline() {
  try {
    await navigator.serviceWorker.register(addressOf("/service-worker.js"), { scope: addressOf("/play/") });
    const cache = await caches.open(CACHE);
    const kept = (await cache.keys()).map((request) => request.url);
    const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
    const linked = [...document.querySelectorAll("link")].map(({ href }) => href);
    const missing = new Set([...loaded, ...linked].filter((url) => isFile(url) && !kept.includes(url)));
    const pages = kept.filter((url) => isIn("/play/", url));
    await Promise.all(pages.slice(0, -PAGES_KEPT).map((url) => cache.delete(url)));
    await cache.addAll([...missing, location.pathname]);
  } catch {
    // Plain HTTP and private windows have no workers. Only the offline reload is lost.
  }
}
