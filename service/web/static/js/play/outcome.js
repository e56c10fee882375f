// The finishing panel. The server renders it; this fetches it and makes its buttons work.

import { fetchPage } from "../pages/fresh.js";
import { hold } from "../pages/taps.js";
import { call } from "./api.js";
import { byId, onClick, say } from "./page.js";
import { startPractice } from "./starting.js";

const RETRY_MS = 3000;

/** Show the panel once `animation` has ended. */
export async function revealOutcome(puzzleId, animation) {
  const [panel] = await Promise.all([fetchOutcome(puzzleId), animation]);
  byId("outcome").replaceChildren(...panel.body.childNodes);
  hold();
  prepareOutcome();
  byId("verdict").focus();
}

export function prepareOutcome() {
  for (const each of document.querySelectorAll("[data-while-open]")) each.hidden = true;
  onClick("share", withNews(share));
  onClick("another", withNews(() => startPractice(byId("another"))));
  byId("naming")?.addEventListener("submit", withNews(rename));
  // A name that has been typed is kept, also if the next tap is on a link.
  document.addEventListener("click", ({ target }) => {
    const form = byId("naming");
    if (form?.elements.name.value && target.closest("a, #another, #start")) form.querySelector("button").click();
  });
}

/** An admin may rule on a result, or replace its puzzle, while its page is open. */
export function watchForRulings({ id, result, replacement_id }) {
  document.addEventListener("visibilitychange", async () => {
    const now = !document.hidden && (await call("GET", `/attempts/${id}`).catch(() => null));
    if (!now) return;
    if (now.result?.standing !== result?.standing || now.replacement_id !== replacement_id) location.reload();
  });
}

async function fetchOutcome(puzzleId) {
  for (;;) {
    const panel = await fetchPage(`/play/${puzzleId}/outcome`);
    if (panel) return panel;
    // The result is safe on the server, and will keep until the connection is back.
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** Show what the action returns, or why it failed. */
function withNews(action) {
  return async (event) => {
    event.preventDefault();
    byId("outcome-news").textContent = await action().catch((trouble) => trouble.message);
  };
}

async function rename() {
  const form = byId("naming");
  const wanted = Object.fromEntries(new FormData(form));
  const { name } = await call("PATCH", "/me", wanted, { keepalive: true });
  (byId("share") ?? byId("verdict")).focus();
  form.remove();
  dispatchEvent(new Event("outdated"));
  return say("named", { name });
}

async function share() {
  const line = byId("share-line");
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    // It rejects when the player closes the sheet.
    return navigator.share({ text: line.textContent }).catch(() => "");
  }
  // Unlike navigator.clipboard, this also works on a club that is served over plain HTTP.
  getSelection().selectAllChildren(line);
  return document.execCommand("copy") ? say("copied") : "";
}
