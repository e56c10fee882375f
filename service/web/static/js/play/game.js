// One attempt at a puzzle of any kind, from the Start button to the finishing panel.
//
// A kind calls `play` with:
//   merge(base, mine, theirs)  the position that has both sides' changes since `base`
//   isComplete(position)       whether it may be the solution, which is then sent at once
//   lessonOn(technique)        the address of the page that teaches it, or null
//   createHistory(game)        its undo and redo: a `History`, or something with the same methods
//   createBoard(game)          its board, which calls `game.move(position)` and has:
//     draw()                   show `game.position` and `game.help`, or the solution if given up
//     helpShown                the first of `game.help` that applies to what it has drawn, if any
//     pointAt(step)            turn to a hint or a check that has just been asked for
//     celebrate()              a promise for the end of a short animation
//     focus()

import { addressOf } from "../pages/fresh.js";
import { onMenu, openDialog, prepareDialogs, stillAgreesTo } from "./dialogs.js";
import { offerHelp, onlyTheServerCanTell } from "./help.js";
import { hush, reporting, showConnection, tell } from "./messages.js";
import { keepForOffline } from "./offline.js";
import { prepareOutcome, revealOutcome, watchForRulings } from "./outcome.js";
import { byId, onClick, readFacts, say } from "./page.js";
import { offerWholeMessages } from "./reading.js";
import { Saver, same } from "./saver.js";
import { onKey, pressButtonFor } from "./shortcuts.js";
import { sound } from "./sounds.js";
import { waitForStart } from "./starting.js";
import { keepTime } from "./timing.js";

const MOST_HELP = 6;

export async function play(kind) {
  const { attempt, puzzleId } = readFacts();
  new Game(kind, attempt ?? (await waitForStart(puzzleId))).open();
}

/** Its event "drawn" follows each drawing of the board. */
class Game extends EventTarget {
  #history;
  #ended = false;
  #drawn;
  #told;

  constructor(kind, attempt) {
    super();
    this.kind = kind;
    this.saver = new Saver(attempt, kind.merge);
    this.#history = kind.createHistory(this);
    this.board = kind.createBoard(this);
  }

  get attempt() {
    return this.saver.attempt;
  }

  get position() {
    return this.saver.position;
  }

  /** The hints and checks that the player has had. The board shows the first that applies. */
  get help() {
    return this.saver.kept.help ?? [];
  }

  get isPlayable() {
    return this.saver.isOpen && !this.attempt.paused;
  }

  open() {
    byId("game").hidden = false;
    this.#draw();
    keepTime(this);
    if (!this.saver.isOpen) {
      watchForRulings(this.attempt);
      // A page from before the puzzle was finished elsewhere has no panel yet.
      return byId("verdict") ? prepareOutcome() : revealOutcome(this.attempt.puzzle.id);
    }
    this.#prepareControls();
    this.saver.addEventListener("heard", () => this.#follow());
    this.saver.addEventListener("moved", () => this.#follow());
    this.saver.addEventListener("connection", () =>
      showConnection(this.saver.trouble, this.kind.isComplete(this.position)),
    );
    this.saver.watch();
    if (this.board.helpShown) this.board.pointAt(this.board.helpShown);
    else this.board.focus();
    keepForOffline();
  }

  /** Returns whether anything has changed. */
  move(position) {
    if (!this.isPlayable || same(position, this.position)) return false;
    this.#history.record(this.position, position);
    this.#goTo(position);
    return true;
  }

  showHelp(steps, { asked = false } = {}) {
    // Those that have been dealt with stay behind them, since Undo may bring their cells back.
    const isListed = ({ text }) => steps.some((step) => step.text === text);
    const earlier = this.help.filter((step) => !isListed(step) && !onlyTheServerCanTell(step));
    this.saver.keep({ help: [...steps, ...earlier].slice(0, MOST_HELP) });
    if (asked) this.#told = null;
    this.#draw();
    if (asked) this.board.pointAt(steps[0]);
  }

  #goTo(position) {
    this.saver.change(position, { urgent: this.kind.isComplete(position) });
    this.#draw();
  }

  #prepareControls() {
    const history = this.#history;
    for (const each of document.querySelectorAll("[data-while-open]")) each.hidden = false;
    prepareDialogs();
    onClick("menu", () => this.saver.sync());
    offerHelp(this);
    offerWholeMessages();
    onKey(pressButtonFor);
    onClick("undo", () => history.canUndo && this.#goTo(history.undo(this.position)));
    onClick("redo", () => history.canRedo && this.#goTo(history.redo(this.position)));
    // The menu always has these two, and a kind may also have them among its tools.
    for (const listen of [onMenu, onClick]) {
      listen("reset", () => this.#reset());
      listen("give-up", reporting(() => this.#giveUp()));
    }
    // A click on a tool leaves the focus on the board, for whoever types next.
    byId("controls").addEventListener("mousedown", (event) => event.preventDefault());
  }

  #reset() {
    if (this.move({ progress: this.attempt.grid, notes: "" })) tell(say("reset"));
  }

  async #giveUp() {
    if (await stillAgreesTo(this.saver, "give-up")) await this.saver.act("POST", "/give-up");
  }

  #follow() {
    const { grid } = this.attempt;
    // A reset on another device can be undone on this one.
    const isReset = this.position.progress === grid && this.#drawn.progress !== grid;
    if (isReset) this.#history.record(this.#drawn, this.position);
    this.#draw();
    if (isReset) tell(say("reset"));
    const replacement = this.attempt.replacement_id;
    byId("replaced").hidden = !replacement;
    if (replacement) byId("replaced").querySelector("a").href = addressOf(`/play/${replacement}`);
    if (!this.saver.isOpen && !this.#ended) this.#end();
  }

  #draw() {
    this.#drawn = this.position;
    this.board.draw();
    this.#explain();
    // Not `disabled`, which would drop the focus of someone who presses it once too often.
    byId("undo").setAttribute("aria-disabled", !this.#history.canUndo);
    byId("redo").setAttribute("aria-disabled", !this.#history.canRedo);
    this.dispatchEvent(new Event("drawn"));
  }

  /** A message speaks of the position that it came in, and then gives way to the help in hand. */
  #explain() {
    const step = this.board.helpShown;
    const subject = `${this.position.progress} ${step?.text}`;
    if (subject === this.#told) return;
    this.#told = subject;
    if (step) tell(step.text, { title: step.title, link: this.kind.lessonOn(step.technique) });
    else hush();
  }

  #end() {
    this.#ended = true;
    watchForRulings(this.attempt);
    openDialog()?.close();
    for (const each of document.querySelectorAll("[data-while-open]")) each.toggleAttribute("inert", true);
    const solved = this.attempt.state === "solved";
    if (solved) sound("success");
    revealOutcome(this.attempt.puzzle.id, solved && this.board.celebrate());
    keepForOffline();
  }
}
