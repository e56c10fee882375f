// Hints and checks. The server knows which the player has in hand, and what more would cost.

import { agreesTo } from "./dialogs.js";
import { reporting } from "./messages.js";
import { byId, onClick, say } from "./page.js";
import { leavesTheClock } from "./timing.js";

export function offerHelp(game) {
  const { saver } = game;
  let known = { hints_taken: 0 };
  let inHand = false;
  let waiting = false;

  async function quote() {
    const found = await saver.ask("GET", "/help");
    inHand = found.in_hand.length > 0;
    game.showHelp(found.in_hand);
    showLeft(found.hints_left);
    return found;
  }

  async function take(service) {
    const { [`${service}_ms`]: price, hints_left: left } = await quote();
    if (price === null) await saver.sync();
    if (!saver.isOpen) return;
    if (price === null && left === 0 && saver.attempt.allows.off_the_clock) {
      return (await leavesTheClock(saver, "no-help")) && take(service);
    }
    if (price) {
      for (const line of document.querySelectorAll("[data-price]")) {
        line.textContent = say("price", { seconds: price / 1000 });
      }
      if (!(await agreesTo(service))) return;
    }
    const step = await saver.ask("POST", `/${service}s?most_ms=${price ?? 0}`);
    game.showHelp([step], { asked: true });
  }

  /** Help may have been taken elsewhere, and each move may deal with some of it. */
  function follow() {
    const [before, now] = [known, saver.attempt];
    const moved = (inHand || game.board.helpShown) && now.progress !== before.progress;
    known = now;
    showLeft(now.hints_left);
    if (!saver.isOpen || (!moved && now.hints_taken === before.hints_taken)) return;
    quote().catch(() => (known = before));
  }

  for (const service of ["hint", "check"]) {
    onClick(service, async () => {
      if (waiting) return;
      waiting = true;
      await reporting(take)(service);
      waiting = false;
      saver.sync();
    });
  }
  saver.addEventListener("heard", follow);
  showLeft(saver.attempt.hints_left);
}

function showLeft(count) {
  byId("hint").dataset.left = count ?? "";
  for (const line of document.querySelectorAll("[data-help-left]")) {
    line.textContent = say("helpLeft", { count });
  }
}
