// Start an attempt, as a new guest if nobody is signed in.

import { call } from "./api.js";
import { byId, onClick } from "./page.js";

/** Resolves with the attempt, once the visitor has pressed Start and the server has agreed. */
export function waitForStart(puzzleId) {
  // Until now, on a slow connection, a tap would have been lost.
  byId("start").disabled = false;
  byId("start").focus();
  return new Promise((resolve) => {
    onClick("start", async () => {
      try {
        resolve(await start(byId("start"), `/puzzles/${puzzleId}/attempts`));
        byId("start-card").remove();
      } catch (trouble) {
        const replacement = trouble.problem?.replacement_id;
        if (replacement) location.replace(`/play/${replacement}`);
        else byId("start-trouble").textContent = trouble.message;
      }
    });
  });
}

/** Go to a new game at the level that is the button's value. */
export async function startPractice(button, minutes = button.dataset.countdown) {
  const wanted = { level: button.value, countdown_minutes: Number(minutes) || null };
  const attempt = await start(button, "/practice", wanted);
  location.assign(`/play/${attempt.puzzle.id}`);
}

export async function start(button, path, body, guest = {}) {
  // A double tap would make two guests.
  button.disabled = true;
  try {
    await call("POST", "/session", guest);
    return await call("POST", path, body);
  } finally {
    button.disabled = false;
    button.focus();
  }
}
