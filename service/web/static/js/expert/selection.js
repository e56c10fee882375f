// Several cells at once. One of them is the board's `selected`, which has the focus; there is always one.

import { announce } from "../play/messages.js";
import { byId, onClick, say } from "../play/page.js";

export class Selection {
  #board;
  /** For a finger, which has no Ctrl to hold. */
  keepsAdding = false;

  constructor(board) {
    this.#board = board;
    onClick("several", () => {
      this.keepAdding(!this.keepsAdding);
      if (!this.keepsAdding) this.narrow();
    });
  }

  get cells() {
    return [...new Set([...this.#board.others, this.#board.selected])];
  }

  keepAdding(isOn) {
    this.keepsAdding = isOn;
    byId("several").setAttribute("aria-pressed", isOn);
  }

  set(cells, focused = this.#board.selected) {
    if (!cells.length) return;
    this.#board.select(cells.includes(focused) ? focused : cells[cells.length - 1], cells);
    this.announce();
  }

  add(cell) {
    this.set([...this.cells, cell], cell);
  }

  remove(cell) {
    this.set(this.cells.filter((each) => each !== cell));
  }

  narrow() {
    this.set([this.#board.selected]);
  }

  invert() {
    const { cells } = this;
    this.set(this.#board.rules.cells.filter((cell) => !cells.includes(cell)));
  }

  announce() {
    const { length: count } = this.cells;
    announce(count > 1 ? say("selected", { count }) : "");
  }
}
