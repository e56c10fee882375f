// What this device remembers. Storage may be full or forbidden, and the board works without it.

import { SHELF } from "../pages/fresh.js";
import { byId } from "./page.js";

export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(SHELF + key));
  } catch {
    return null;
  }
}

/** With null, forget. */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(SHELF + key);
    else localStorage.setItem(SHELF + key, JSON.stringify(value));
  } catch {
    // The server still gets every move that is made while this page is open.
  }
}

/** Keep a switch as the player leaves it. Returns a function that tells whether it is on. */
export function preference(id, onChange = () => {}) {
  const input = byId(id);
  if (!input) return () => false;
  input.checked = recall(`preference:${id}`) ?? input.checked;
  input.addEventListener("change", () => {
    remember(`preference:${id}`, input.checked);
    onChange();
  });
  return () => input.checked;
}
