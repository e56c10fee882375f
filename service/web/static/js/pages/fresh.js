// A page shows what is true now, or makes way for one that does.

const GONE = [401, 403, 404];

/** Null if it cannot be had now. What is no longer this visitor's to see, a reload explains. */
export async function fetchPage(address) {
  try {
    const response = await fetch(address);
    if (response.ok) return new DOMParser().parseFromString(await response.text(), "text/html");
    if (GONE.includes(response.status)) location.reload();
  } catch {
    // Whoever asked tries again.
  }
  return null;
}

/** In the Mini App, in-telegram.js takes this over. */
export function goTo(address) {
  if (dispatchEvent(new CustomEvent("going", { detail: address, cancelable: true }))) location.assign(address);
}

// No page is stored, but a browser may keep one alive for its Back button.
addEventListener("pageshow", (event) => event.persisted && navigator.onLine && location.reload());
// If this page answered a form, Back and a reload now ask for the page, and send nothing again.
history.replaceState(history.state, "");
