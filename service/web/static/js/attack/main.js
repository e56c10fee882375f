// The page of time attack: its Start button, and then the run.

import { prepareOutcome } from "../play/outcome.js";
import { byId, onClick, readFacts } from "../play/page.js";
import { start } from "../play/starting.js";
import { Attack } from "./attack.js";

const { run } = readFacts();

function open(started) {
  byId("lobby").remove();
  scrollTo(0, 0);
  new Attack(started).open();
}

async function startRun() {
  try {
    open(await start(byId("start"), "/time-attack/runs"));
  } catch (trouble) {
    byId("start-trouble").textContent = trouble.message;
  }
}

if (run) {
  open(run);
} else {
  onClick("start", startRun);
  byId("start").disabled = false;
  prepareOutcome();
  // After a run, not the button: a key that was meant for the last grid would start another.
  (byId("verdict") ?? byId("start")).focus();
}
