// What a press does on the expert's board, and what it adds to each cell's look.
//
// With the switch off, the tools are a beginner's, but the attempt's marks are still shown and kept.

import { announce, hush, reporting, tell } from "../play/messages.js";
import { byId, element, onClick, say } from "../play/page.js";
import { same } from "../play/saver.js";
import { leavesTheClock } from "../play/timing.js";
import { EMPTY, cellsOf, isAutomatic } from "../sudoku/position.js";
import { keptRight, switchedOff, switchedOn } from "./candidates.js";
import { adorn } from "./cells.js";
import { listenToKeys } from "./keys.js";
import { alike, withDigits, withFirstErased, withMark, withStrike } from "./marks.js";
import { Modes } from "./modes.js";
import { showParts } from "./parts.js";
import { listenToPointer } from "./pointer.js";
import { Selection } from "./selection.js";

const PARTS = ["digit", "notes", "corner", "colour"];

export class Expert {
  #game;
  #board;
  #puzzle;

  constructor(game) {
    this.#game = game;
    this.#board = game.board;
    this.#puzzle = { grid: game.attempt.grid, rules: game.board.rules };
    this.selection = new Selection(game.board);
    this.modes = new Modes(game.board);
  }

  open() {
    listenToKeys(this, this.#board);
    listenToPointer(this, this.#board.rules);
    onClick("automatic", reporting(() => this.#switchCandidates()));
    byId("expert").addEventListener("change", () => this.#followSwitch());
    this.#game.addEventListener("drawn", () => this.#keepRight());
    this.#followSwitch();
    this.#keepRight();
  }

  /** Whether its tools are in hand. */
  get isActive() {
    return byId("expert").checked && this.#game.isPlayable;
  }

  get #isAutomatic() {
    return Boolean(this.#game.attempt.allows.auto_candidates) && isAutomatic(this.#game.position);
  }

  /** `isNote` is what the beginner's tools ask for. */
  enter(digit, isNote) {
    if (this.isActive) this.enterAs(this.modes.current, digit);
    else this.enterAs(isNote ? "notes" : "digit", digit);
  }

  enterAs(mode, digit) {
    const [{ position }, { cells }] = [this.#game, this.selection];
    this.#board.wantsOwnNotes ||= mode !== "digit";
    if (mode === "highlight") this.modes.light(digit);
    else if (mode === "digit") this.#write(withDigits(this.#puzzle, position, cells, digit));
    else if (mode === "notes" && this.#isAutomatic) this.#strike(digit);
    else this.#write(withMark(position, cells, mode, digit));
  }

  erase(mode = this.modes.current) {
    const parts = PARTS.includes(mode) ? [mode, ...PARTS] : PARTS;
    this.#write(withFirstErased(this.#puzzle, this.#game.position, this.selection.cells, parts, this.#isAutomatic));
  }

  /** Notes count only in their own modes, or a double tap on an empty cell would spill the next digit. */
  cellsLike(cell) {
    const mode = this.modes.current;
    return alike(this.#game.position, cell, [...(PARTS.includes(mode) ? [mode] : []), "digit", "colour"]);
  }

  dress(looks) {
    const { position, saver } = this.#game;
    byId("automatic").setAttribute("aria-pressed", this.#isAutomatic);
    byId("sudoku").classList.toggle("draggable", byId("expert").checked && saver.isOpen);
    this.modes.draw();
    if (!saver.isOpen) return looks;
    const cells = cellsOf(position);
    const chosen = this.selection.cells;
    const { highlighted } = this.modes;
    // On a keypad, a centre note could not be told from a corner note.
    const isCentred = byId("expert").checked || cells.some(({ corner }) => corner);
    return looks.map((look, cell) => {
      const corner = look.digit === EMPTY ? cells[cell].corner : "";
      const light = highlighted ?? position.progress[this.#board.selected];
      const holds = (look.notes + corner).includes(light);
      const marks = { ...look.marks, selected: chosen.includes(cell) && looks[this.#board.selected].marks.selected };
      // A board that shows a hint has no washes of the selection.
      if ("peer" in marks) {
        marks.peer &&= chosen.length === 1 && !highlighted;
        if (highlighted) Object.assign(marks, { twin: look.digit === highlighted, holding: holds });
      }
      const isChosen = chosen.includes(cell);
      return { ...look, marks, corner, colour: cells[cell].colour, light: holds && light, isChosen, isCentred, adorn };
    });
  }

  #write(position) {
    const automatic = this.#isAutomatic;
    this.#board.write(automatic ? keptRight(this.#puzzle, position) : position);
  }

  #strike(digit) {
    const [{ position }, { cells }] = [this.#game, this.selection];
    const struck = withStrike(this.#puzzle, position, cells, digit);
    if (!same(struck, position)) this.#write(struck);
    else if (cells.some((cell) => position.progress[cell] === EMPTY) && !this.#board.helpShown) {
      tell(say("ruledOut", { digit }));
    }
  }

  /** A paste, an undo or another device may have changed the digits. That is no move of its own. */
  #keepRight() {
    const { position, saver, isPlayable } = this.#game;
    if (!isPlayable || !this.#isAutomatic) return;
    const right = keptRight(this.#puzzle, position);
    if (same(right, position)) return;
    saver.change(right, { urgent: false });
    this.#board.draw();
  }

  async #switchCandidates() {
    const game = this.#game;
    const turnsOn = !this.#isAutomatic;
    if (turnsOn && !(await this.#comesToBeAllowed())) return;
    if (!this.#board.helpShown) hush();
    this.#board.wantsOwnNotes = true;
    if (turnsOn !== this.#isAutomatic) game.move(turnsOn ? switchedOn(this.#puzzle, game.position) : switchedOff(game.position));
    announce(say(turnsOn ? "automaticOn" : "automaticOff"));
  }

  /** Where they are not allowed it says why, and offers to leave the clock if that can be done. */
  async #comesToBeAllowed() {
    const { saver } = this.#game;
    const isAllowed = () => saver.attempt.allows.auto_candidates;
    // The day may have closed, or the clock been left on another device.
    if (!isAllowed()) await saver.sync();
    if (isAllowed()) return true;
    if (!saver.attempt.allows.off_the_clock) {
      tell(say("noAutomatic"));
      return false;
    }
    const why = element("p", {}, say("noAutomatic"));
    byId("leave-clock-cost").prepend(why);
    return leavesTheClock(saver, "leave-clock").finally(() => why.remove());
  }

  #followSwitch() {
    const isOn = byId("expert").checked;
    showParts(isOn);
    document.body.classList.toggle("for-experts", isOn);
    byId("grid").setAttribute("aria-multiselectable", isOn);
    this.#board.others = [];
    // Notes that were on carry over, since their button goes.
    const wasNoting = isOn && byId("notes").getAttribute("aria-pressed") === "true";
    if (wasNoting) this.#board.toggleNotes();
    this.selection.keepAdding(false);
    this.modes.reset(wasNoting ? "notes" : "digit");
  }
}
