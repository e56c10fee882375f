// Cages, regions and diagonals in words for a screen reader, named as a hint names them.

import { say } from "../play/page.js";
import { EMPTY } from "../sudoku/position.js";

/** The `{name, cells, sum}` of each that a cell is in. */
export function groupsOf(rules, cell) {
  const cage = rules.cageOf(cell);
  const unit = (word, cells) => ({ name: say(word, { cell: rules.nameOf(cells[0]) }), cells });
  return [
    ...(cage ? [{ ...cage, name: spokenCage(rules, cage) }] : []),
    ...(rules.isJigsaw ? [unit("region", rules.regionOf(cell))] : []),
    ...rules.diagonals.filter((cells) => cells.includes(cell)).map((cells) => unit("diagonal", cells)),
  ];
}

export function spokenCage(rules, { sum, cells }) {
  return say(sum ? "cage" : "cageWithoutSum", { sum, cell: rules.nameOf(cells[0]), size: cells.length });
}

export function spokenCells(rules, cells, progress) {
  const entry = (cell) => `${rules.nameOf(cell)} ${progress[cell] === EMPTY ? say("blank") : progress[cell]}`;
  return say("members", { cells: cells.map(entry).join(", ") });
}

/** Digit by digit, or 124 would be read as a number. */
export function spokenCombinations(found) {
  const sets = found.map((digits) => [...digits].join(" ")).join("; ");
  return sets ? say("combinations", { sets }) : say("noCombination");
}
