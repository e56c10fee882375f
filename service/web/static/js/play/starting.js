// Start an attempt, as a new guest if nobody is signed in.

import { addressOf, goTo } from "../pages/fresh.js";
import { hold } from "../pages/taps.js";
import { call } from "./api.js";
import { byId, onClick } from "./page.js";

// With this, the server answers a request that it has had from this page as it did before.
const Once = crypto.getRandomValues(new Uint32Array(6)).join("-");
let underWay = null;

document.body.dataset.canStart = "";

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
        if (replacement) location.replace(addressOf(`/play/${replacement}`));
        else byId("start-trouble").textContent = trouble.message;
      }
    });
  });
}

/** Go to a new game at the level that is the button's value. */
export async function startPractice(button, minutes = button.dataset.countdown) {
  const wanted = { level: button.value, countdown_minutes: Number(minutes) || null };
  const attempt = await start(button, "/practice", wanted);
  goTo(`/play/${attempt.puzzle.id}`);
}

/** A press while another is under way shares its answer, or a visitor would become two guests. */
export async function start(button, path, body, name = "") {
  const guest = name.trim();
  if (guest || "visitor" in document.body.dataset) path += `?${new URLSearchParams({ guest })}`;
  button.disabled = true;
  try {
    return await (underWay ??= call("POST", path, body, { headers: { Once } }));
  } finally {
    underWay = null;
    button.disabled = false;
    button.focus();
    hold();
  }
}
