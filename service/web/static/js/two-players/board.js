// The shared grid and its pad: what is selected, and whose each digit is.

import { byId } from "../play/page.js";
import { Grid } from "../sudoku/grid.js";
import { listenToKeys } from "../sudoku/keys.js";
import { Pad } from "../sudoku/pad.js";
import { EMPTY } from "../sudoku/position.js";
import { Rules } from "../sudoku/rules.js";
import { VariantGrid } from "../variants/grid.js";

export class Board {
  #game;
  #grid;
  #pad;

  constructor(game) {
    this.#game = game;
    this.rules = new Rules(game.state);
    this.selected = game.state.moves.slice(-1)[0]?.cell ?? game.state.progress.indexOf(EMPTY);
    const GridView = game.state.rules ? VariantGrid : Grid;
    this.#grid = new GridView(this.rules, (cell) => cell !== this.selected && this.select(cell));
    this.#pad = new Pad(this.rules, (digit) => this.enter(digit));
    listenToKeys(this, game);
  }

  select(cell) {
    this.selected = cell;
    this.draw();
    this.#grid.focus(cell);
  }

  enter(digit) {
    this.#game.place(this.selected, Number(digit));
  }

  // The keys ask for these two, but here a digit is final and neither player has notes.
  erase() {}
  toggleNotes() {}

  celebrate() {
    return this.#grid.ripple(this.selected);
  }

  draw() {
    const { progress, moves } = this.#game.state;
    const looks = this.rules.cells.map((cell) => this.#look(cell));
    this.#grid.draw(looks, { selected: this.selected, lit: EMPTY, withCoordinates: false });
    this.#pad.draw(progress, false);
    const views = byId("grid").querySelectorAll(".cell");
    for (const { cell, seat, right } of moves) {
      if (right) views[cell].setAttribute("aria-describedby", `placed-by-${seat}`);
    }
  }

  #look(cell) {
    const { grid, progress, moves } = this.#game.state;
    const digit = progress[cell];
    const tries = moves.filter((move) => move.cell === cell);
    const owner = tries.find((move) => move.right)?.seat;
    const marks = {
      clue: grid[cell] !== EMPTY,
      [`placed seat-${owner}`]: owner !== undefined,
      ...(this.#game.isPlayable && this.#highlights(cell)),
    };
    // The wrong digits stand where notes would, struck out.
    const notes = digit === EMPTY ? tries.map((move) => move.digit).sort().join("") : "";
    return { digit, notes, marks };
  }

  #highlights(cell) {
    const [last] = this.#game.state.moves.slice(-1);
    return {
      selected: cell === this.selected,
      peer: this.rules.peers[this.selected].includes(cell),
      missed: cell === last?.cell && !last.right,
    };
  }
}
