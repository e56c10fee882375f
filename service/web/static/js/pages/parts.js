// Keep the marked parts of a page up to date while it is in view.

import { fetchPage } from "./fresh.js";

/** Each element with the attribute `mark` follows its namesake at `address`. */
export function follow(address, mark, pauseMs) {
  async function renew() {
    const parts = document.querySelectorAll(`[${mark}]`);
    if (document.hidden || !navigator.onLine || !parts.length) return;
    const page = await fetchPage(address);
    for (const part of parts) {
      const fresh = page?.querySelector(`[${mark}="${part.getAttribute(mark)}"]`);
      // What has not changed stays, so that nothing is announced twice.
      if (fresh && wording(fresh) !== wording(part)) replace(part, fresh);
    }
  }

  setInterval(renew, pauseMs);
  document.addEventListener("visibilitychange", renew);
  for (const name of ["online", "outdated"]) addEventListener(name, renew);
}

const wording = (part) => part.textContent + part.querySelector("input[readonly]")?.value;

function replace(part, fresh) {
  const focused = part.contains(document.activeElement) && document.activeElement.href;
  part.replaceChildren(...fresh.childNodes);
  const links = [...part.querySelectorAll("a")];
  links.find((link) => link.href === focused)?.focus({ preventScroll: true });
}
