// After signing out under a sub-path: forget what this club has kept, and nothing of its neighbours'.

import { SHELF } from "./fresh.js";

const isOurs = (name) => name.slice(0, name.lastIndexOf("/") + 1) === SHELF;

try {
  for (const key of Object.keys(localStorage).filter(isOurs)) localStorage.removeItem(key);
  caches.keys().then((names) => names.filter(isOurs).forEach((name) => caches.delete(name)), () => {});
} catch {
  // Where storage is forbidden, nothing was kept.
}
