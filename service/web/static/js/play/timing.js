// The clock, its penalties and its countdown, leaving the clock, and pausing.

import { hold } from "../pages/taps.js";
import { Clock, clockFace } from "./clock.js";
import { onMenu, stillAgreesTo } from "./dialogs.js";
import { reporting } from "./messages.js";
import { byId, onClick } from "./page.js";

const WARNING_MS = 60 * 60 * 1000;
let closingTimer;

export function keepTime(game) {
  const { saver } = game;
  const clock = new Clock(byId("clock"), () => saver.sync(), (ms) => countDown(saver, ms));
  const follow = () => {
    const running = saver.isOpen && !saver.attempt.paused;
    const since = running ? Math.max(0, Date.now() - saver.heardAt) : 0;
    clock.set(saver.attempt.elapsed_ms + since, running);
    showStanding(saver.attempt);
    warnOfClosing(saver, since);
    showPause(game);
  };
  saver.addEventListener("heard", follow);
  follow();

  const togglePause = reporting(async () => {
    hold();
    if (!saver.attempt.allows.pause && !(await leavesTheClock(saver, "pause"))) return;
    await saver.act("PUT", "/pause", { paused: !saver.attempt.paused });
  });
  onClick("pause", togglePause);
  onClick("resume", togglePause);
  onMenu("leave-clock", reporting(() => leavesTheClock(saver, "leave-clock")));
}

/** Put the question, and if the player agrees, take the attempt off the clock. */
export async function leavesTheClock(saver, question) {
  const agreed = await stillAgreesTo(saver, question);
  if (agreed) await saver.act("POST", "/off-the-clock");
  return agreed;
}

/** The face shows the time left. Once that has run out, it goes back to the time taken. */
function countDown({ attempt, isOpen }, elapsed) {
  if (!attempt.countdown) return;
  const left = attempt.countdown.left_ms - (elapsed - attempt.elapsed_ms);
  const counting = isOpen && left > 0;
  if (counting) byId("clock").textContent = clockFace(Math.ceil(left / 1000) * 1000);
  byId("counting-down").hidden = !counting;
  byId("time-up").hidden = !isOpen || counting;
}

function showStanding({ penalty_ms: penalty, ranked, allows }) {
  byId("timing").hidden = false;
  byId("penalty").textContent = penalty ? `+${clockFace(penalty)}` : "";
  byId("leave-clock").hidden = !allows.off_the_clock;
  byId("unranked")?.toggleAttribute("hidden", ranked);
}

function warnOfClosing(saver, since) {
  clearTimeout(closingTimer);
  if (!saver.isOpen || !byId("closing")) return;
  const left = saver.attempt.closes_in_ms - since;
  byId("closing").hidden = left <= 0 || left > WARNING_MS;
  byId("closed").hidden = left > 0;
  if (left <= 0) byId("unranked").hidden = true;
  else closingTimer = setTimeout(() => saver.sync(), left > WARNING_MS ? left - WARNING_MS : left);
}

function showPause(game) {
  const { paused } = game.attempt;
  const wasPaused = !byId("paused").hidden;
  byId("paused").hidden = !paused;
  byId("game").classList.toggle("is-paused", paused);
  byId("controls").toggleAttribute("inert", paused);
  if (paused && !wasPaused) byId("resume").focus();
  if (wasPaused && !paused) game.board.focus();
}
