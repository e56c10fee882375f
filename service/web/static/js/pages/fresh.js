// A page shows what is true now, or makes way for one that does.

const GONE = [401, 403, 404];
// "/", or "/puzzles/" for a club under a sub-path.
const HOME = new URL("../../..", import.meta.url).pathname;

/** Begins the name of all that is stored, since clubs on one host share their storage. */
export const SHELF = HOME.slice(1);

/** Where a browser finds a path of this club, such as "/me". A whole URL stays as it is. */
export const addressOf = (path) => path.replace(/^\//, HOME);

/** Null if it cannot be had now. What is no longer this visitor's to see, a reload explains. */
export async function fetchPage(path) {
  try {
    const response = await fetch(addressOf(path));
    if (response.ok) return new DOMParser().parseFromString(await response.text(), "text/html");
    if (GONE.includes(response.status)) location.reload();
  } catch {
    // Whoever asked tries again.
  }
  return null;
}

/** In the Mini App, in-telegram.js takes this over. */
export function goTo(path) {
  const address = addressOf(path);
  if (dispatchEvent(new CustomEvent("going", { detail: address, cancelable: true }))) location.assign(address);
}

// No page is stored, but a browser may keep one alive for its Back button.
addEventListener("pageshow", (event) => event.persisted && navigator.onLine && location.reload());
// If this page answered a form, Back and a reload now ask for the page, and send nothing again.
history.replaceState(history.state, "");
