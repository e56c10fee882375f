// What the pad writes: a `digit`, a `corner` note, centre `notes` or a `colour`. In `highlight` it
// writes nothing, and lights a digit.

import { announce } from "../play/messages.js";
import { byId, say } from "../play/page.js";

const CYCLE = ["digit", "corner", "notes", "colour"];

export class Modes {
  #board;
  #buttons = [...document.querySelectorAll("[data-mode]")];
  #held = null;
  chosen = "digit";
  /** The digit that stays lit, whatever is selected. */
  highlighted = null;

  constructor(board) {
    this.#board = board;
    for (const button of this.#buttons) button.addEventListener("click", () => this.#press(button.dataset.mode));
  }

  get current() {
    return this.#held ?? this.chosen;
  }

  reset(mode) {
    [this.chosen, this.#held, this.highlighted] = [mode, null, null];
    this.#board.draw();
  }

  choose(mode) {
    this.chosen = mode;
    this.#board.wantsOwnNotes = mode !== "digit";
    this.#board.draw();
    announce(say(`mode-${mode}`));
  }

  cycle(way) {
    this.choose(CYCLE.slice((CYCLE.indexOf(this.chosen) + way) % CYCLE.length)[0]);
  }

  /** For as long as Shift or Ctrl is down. With null, they are up again. */
  hold(mode) {
    this.#held = mode;
    this.draw();
  }

  /** The same digit again, or null, puts the light out. */
  light(digit) {
    this.highlighted = digit === this.highlighted ? null : digit;
    this.#board.draw();
    const { rules } = this.#board;
    const views = byId("grid").querySelectorAll(".cell");
    const cells = rules.cells.filter((cell) => views[cell].querySelector(".lit")).map((cell) => rules.nameOf(cell));
    if (!this.highlighted) announce(say("unlit"));
    else announce(say(cells.length ? "lit" : "litNowhere", { digit, cells: cells.join(", ") }));
  }

  draw() {
    const mode = this.current;
    for (const button of this.#buttons) button.setAttribute("aria-pressed", button.dataset.mode === mode);
    byId("highlight").dataset.left = this.highlighted ?? "";
    byId("pad").dataset.writes = mode;
    for (const key of byId("pad").children) {
      key.dataset.colour = key.value;
      if (mode === "colour") key.setAttribute("aria-labelledby", `colour-${key.value}`);
      else key.removeAttribute("aria-labelledby");
      if (mode === "highlight") key.setAttribute("aria-pressed", key.value === this.highlighted);
      else key.removeAttribute("aria-pressed");
    }
  }

  #press(mode) {
    const leavesHighlight = mode === "highlight" && this.chosen === mode;
    if (leavesHighlight) this.highlighted = null;
    this.choose(leavesHighlight ? "digit" : mode);
  }
}
