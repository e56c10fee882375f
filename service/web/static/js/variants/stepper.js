// A hint of many steps, one at a time: each with its own marks on the grid, in place of the pad.

import { fetchPage } from "../pages/fresh.js";
import { hold } from "../pages/taps.js";
import { isNudge } from "../play/help.js";
import { announce } from "../play/messages.js";
import { byId, onClick, say } from "../play/page.js";

export class Stepper {
  #game;
  #board;
  #panel = byId("stepper");
  /** `{text, progress, steps, index}` of the hint that was opened last, to go on where it was left. */
  #reading;

  constructor(game, board) {
    this.#game = game;
    this.#board = board;
  }

  offer() {
    onClick("step-by-step", () => this.#open());
    onClick("previous-step", () => this.#turnBy(-1));
    onClick("next-step", () => this.#turnBy(1));
    onClick("leave-steps", () => this.#leave());
    // A cell that is chosen wants its digit.
    onClick("board", () => this.#close());
    this.#panel.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.#leave();
      const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!way || event.altKey) return;
      event.preventDefault();
      this.#turnBy(way);
    });
    this.#game.addEventListener("drawn", () => this.#follow());
  }

  /** Of whole hints, only one of more than one step has an overlay. */
  get #hint() {
    const { helpShown } = this.#board;
    return this.#game.isPlayable && helpShown?.overlay && !isNudge(helpShown) ? helpShown : null;
  }

  #follow() {
    byId("step-by-step").hidden = !this.#hint;
    if (!this.#isCurrent(this.#reading)) this.#close();
  }

  /** The marks leave out the cells that are filled, so they are of one position only. */
  #isCurrent({ text, progress } = {}) {
    return text === this.#hint?.text && progress === this.#game.position.progress;
  }

  async #open() {
    if (!this.#isCurrent(this.#reading)) {
      const wanted = { text: this.#hint.text, progress: this.#game.position.progress };
      await this.#game.saver.sync();
      const steps = await fetchSteps(this.#game.attempt.puzzle.id, wanted.text);
      if (!this.#isCurrent(wanted)) return;
      // The hint stays on the screen, under the notice that there is no connection.
      if (!steps) return announce(say("unreachable"));
      this.#reading = { ...wanted, steps, index: wanted.text === this.#reading?.text ? this.#reading.index : 0 };
    }
    this.#panel.hidden = false;
    byId("game").classList.add("in-steps");
    this.#turnBy(0);
    byId("next-step").focus();
    hold();
  }

  #turnBy(way) {
    const { steps, index } = this.#reading;
    const step = steps[index + way];
    if (!step) return;
    this.#reading.index += way;
    byId("step").replaceChildren(step.caption);
    byId("step").scrollTop = 0;
    byId("previous-step").setAttribute("aria-disabled", step === steps[0]);
    byId("next-step").setAttribute("aria-disabled", step === steps[steps.length - 1]);
    this.#board.showPart(step);
  }

  #leave() {
    this.#close();
    this.#board.focus();
    hold();
  }

  #close() {
    if (this.#panel.hidden) return;
    this.#panel.hidden = true;
    byId("game").classList.remove("in-steps");
    this.#board.showPart(null);
  }
}

async function fetchSteps(puzzleId, text) {
  const page = await fetchPage(`/play/${puzzleId}/steps`);
  const hint = [...(page?.querySelectorAll("ol") ?? [])].find(({ dataset }) => dataset.text === text);
  return hint && [...hint.children].map(readStep);
}

function readStep(item) {
  const [overlay, caption] = item.children;
  return { ...JSON.parse(item.dataset.marks), overlay: overlay.outerHTML, caption };
}
