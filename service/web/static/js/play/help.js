// Hints and checks, and what they cost.

import { CONFLICT } from "./api.js";
import { agreesTo } from "./dialogs.js";
import { reporting, tell } from "./messages.js";
import { byId, onClick, say } from "./page.js";
import { leavesTheClock } from "./timing.js";

export function offerHelp(game) {
  const { saver } = game;
  // The server does not charge twice for one position, so there is no cost to agree to.
  const paidFor = new Set();
  let waiting = false;

  async function take(service) {
    const { progress } = saver.position;
    const receipt = `${service} ${progress}`;
    const nothingToCheck = service === "check" && progress === saver.attempt.grid;
    const costs = saver.attempt.hints_left > 0 && !paidFor.has(receipt) && !nothingToCheck;
    if (costs && !(await agreesTo(service))) return;
    try {
      show(await saver.ask(`/${service}s`));
      paidFor.add(receipt);
    } catch (trouble) {
      const noneLeft = trouble.status === CONFLICT && saver.attempt.hints_left === 0;
      if (!noneLeft || !saver.attempt.allows.off_the_clock) throw trouble;
      if (await leavesTheClock(saver, "no-help")) await take(service);
    }
  }

  function show(step) {
    game.board.showHelp(step);
    tell(step.text, { title: step.title, link: game.kind.lessonOn(step.technique) });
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
  saver.addEventListener("heard", () => showLeft(saver.attempt.hints_left));
  showLeft(saver.attempt.hints_left);
}

function showLeft(count) {
  byId("hint").dataset.left = count ?? "";
  for (const line of document.querySelectorAll("[data-help-left]")) {
    line.textContent = say("helpLeft", { count });
  }
}
