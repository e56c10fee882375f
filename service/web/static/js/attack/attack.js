// A run on the screen: one board, on which grid follows grid.

import { hold } from "../pages/taps.js";
import { agreesTo, openDialog, prepareDialogs } from "../play/dialogs.js";
import { History } from "../play/history.js";
import { announce, hush, reporting, showConnection, tell } from "../play/messages.js";
import { byId, onClick, say } from "../play/page.js";
import { same } from "../play/saver.js";
import { onKey, pressButtonFor } from "../play/shortcuts.js";
import { sound } from "../play/sounds.js";
import { Board } from "../sudoku/board.js";
import { EMPTY, isFull, merge } from "../sudoku/position.js";
import { Countdown } from "./countdown.js";
import { Link } from "./link.js";

export class Attack {
  help = [];
  #link;
  #board;
  #countdown;
  #history;
  #number;

  constructor(run) {
    this.#link = new Link(run, () => this.#follow(), (trouble) => this.#showConnection(trouble));
    this.#board = new Board(this);
    this.#countdown = new Countdown(() => this.#runOut());
  }

  get attempt() {
    return { grid: this.#link.sheet.grid, state: "open", allows: {} };
  }

  get position() {
    return this.#link.position;
  }

  get isPlayable() {
    return !this.#link.run.over && !this.#countdown.isUp;
  }

  open() {
    for (const each of document.querySelectorAll("[data-while-on]")) each.hidden = false;
    prepareDialogs();
    onKey(pressButtonFor);
    onClick("undo", () => this.#travel("canUndo", "undo"));
    onClick("redo", () => this.#travel("canRedo", "redo"));
    onClick("stop", reporting(async () => (await agreesTo("stop")) && this.#link.stop()));
    // A click on a tool leaves the focus on the board, for whoever types next.
    byId("controls").addEventListener("mousedown", (event) => event.preventDefault());
    this.#follow();
    this.#link.watch();
  }

  /** Returns whether anything has changed. */
  move(position) {
    if (!this.isPlayable || same(position, this.position)) return false;
    this.#history.record(this.position, position);
    this.#goTo(position);
    return true;
  }

  #travel(able, way) {
    if (this.isPlayable && this.#history[able]) this.#goTo(this.#history[way](this.position));
  }

  #goTo(position) {
    this.#link.change(position);
    hush();
    this.#draw();
  }

  #follow() {
    const { run, sheet } = this.#link;
    // The server renders the score.
    if (run.over) return location.replace(location.pathname);
    byId("solved").textContent = run.solved;
    if (sheet.number !== this.#number) this.#turnTo(sheet, run);
    this.#countdown.set(run.left_ms);
    this.#draw();
  }

  #runOut() {
    hush();
    openDialog()?.close();
    this.#draw();
    this.#link.sync();
  }

  #turnTo(sheet, { solved, best, remark }) {
    if (this.#number) {
      hold();
      sound("success");
      this.#board.celebrate();
      announce(say("next", { count: solved }));
    }
    this.#number = sheet.number;
    this.#history = new History(merge);
    this.#board.select(Math.max(0, this.position.progress.indexOf(EMPTY)));
    if (remark) tell(remark, { trouble: true });
    else if (best && solved > best.solved) tell(say("record"));
    else hush();
  }

  #draw() {
    this.#board.draw();
    byId("game").classList.toggle("is-over", !this.isPlayable);
    byId("controls").toggleAttribute("inert", !this.isPlayable);
    byId("undo").setAttribute("aria-disabled", !this.#history.canUndo);
    byId("redo").setAttribute("aria-disabled", !this.#history.canRedo);
  }

  #showConnection(trouble) {
    showConnection(trouble, isFull(this.position));
  }
}
