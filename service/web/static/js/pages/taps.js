// The second of a double tap must not land on what the first has just brought up.

const HOLD_MS = 500;
const { style } = document.body;
let timer;

export const isHeld = () => style.pointerEvents === "none";

/** For a moment, nothing on the page takes a tap. */
export function hold(sinceMs = 0) {
  style.pointerEvents = "none";
  clearTimeout(timer);
  timer = setTimeout(() => (style.pointerEvents = ""), HOLD_MS - sinceMs);
}

// This page's time began with the tap on the one before.
if (document.referrer.startsWith(location.origin)) hold(performance.now());
