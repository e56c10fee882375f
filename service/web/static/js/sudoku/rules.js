// What a puzzle asks of its digits. It must agree with the server's service/puzzles/sudoku/rules.py.

import { EMPTY } from "./position.js";
import { Shape } from "./shape.js";

export const digitsIn = (cells, progress) => cells.map((cell) => progress[cell]).filter((digit) => digit !== EMPTY);
export const total = (digits) => [...digits].reduce((sum, digit) => sum + Number(digit), 0);

export class Rules extends Shape {
  /** Of anything from the API that has a `grid` and, if it is a variant, `rules`. */
  constructor({ grid, rules }) {
    super(grid.length);
    const { regions, diagonals = [], cages = [] } = rules ?? {};
    const parted = (partOf) => this.digits.map((_, part) => this.cells.filter((cell) => partOf(cell) === part));
    this.isJigsaw = Boolean(regions);
    /** The cells of each box, or of each piece of a jigsaw. */
    this.regions = parted((cell) => regions?.[cell] ?? this.boxOf(cell));
    this.diagonals = diagonals;
    this.cages = cages;
    const lines = [...parted((cell) => this.rowOf(cell)), ...parted((cell) => this.columnOf(cell))];
    const groups = [...lines, ...this.regions, ...diagonals, ...cages.map(({ cells }) => cells)];
    /** For each cell, the others that cannot have its digit. */
    this.peers = this.cells.map((cell) => {
      const seen = new Set(groups.filter((cells) => cells.includes(cell)).flat());
      return [...seen].filter((other) => other !== cell);
    });
  }

  regionOf(cell) {
    return this.regions.find((cells) => cells.includes(cell));
  }

  /** Cages need not cover the grid. */
  cageOf(cell) {
    return this.cages.find(({ cells }) => cells.includes(cell));
  }

  /** The cells that break a rule: by a digit that repeats, or by a sum. */
  clashes(progress) {
    const wrongSums = this.brokenCages(progress).flatMap(({ cells }) => cells);
    const repeats = (cell) => this.peers[cell].some((peer) => progress[peer] === progress[cell]);
    return this.cells.filter((cell) => progress[cell] !== EMPTY && (wrongSums.includes(cell) || repeats(cell)));
  }

  /** Those that are full with another sum, or have reached theirs before they are full. */
  brokenCages(progress) {
    return this.cages.filter(({ sum, cells }) => {
      const held = digitsIn(cells, progress);
      return sum && (held.length === cells.length ? total(held) !== sum : total(held) >= sum);
    });
  }
}
