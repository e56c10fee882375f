// Sudoku positions, and the moves between them. Nothing here changes its arguments.
//
// `progress` has a character a cell. `notes` has each cell's pencil marks, with commas between.

export const EMPTY = ".";

export const isFull = ({ progress }) => !progress.includes(EMPTY);

/** A `{digit, notes}` for each cell. */
export function cellsOf({ progress, notes }) {
  const marks = notes.split(",");
  // Any client of the API may have stored the notes, in a form of its own.
  const readable = (text = "") => (/^[1-9]*$/.test(text) ? text : "");
  return [...progress].map((digit, cell) => ({ digit, notes: readable(marks[cell]) }));
}

function positionOf(cells) {
  return {
    progress: cells.map(({ digit }) => digit).join(""),
    notes: cells.map(({ notes }) => notes).join(",").replace(/,+$/, ""),
  };
}

function edited(position, edit) {
  const cells = cellsOf(position);
  edit(cells);
  return positionOf(cells);
}

/** Entering a digit also rubs it out of the notes that it rules out. */
export function withDigit(position, cell, digit, peers) {
  return edited(position, (cells) => {
    cells[cell].digit = digit;
    for (const peer of peers) cells[peer].notes = cells[peer].notes.replace(digit, "");
  });
}

export function withNoteToggled(position, cell, digit) {
  return edited(position, (cells) => {
    if (cells[cell].digit !== EMPTY) return;
    const notes = new Set(cells[cell].notes);
    if (!notes.delete(digit)) notes.add(digit);
    cells[cell].notes = [...notes].sort().join("");
  });
}

/** The digit goes first, which uncovers the notes; then they go. */
export function withErased(position, cell) {
  return edited(position, (cells) => {
    if (cells[cell].digit === EMPTY) cells[cell].notes = "";
    cells[cell].digit = EMPTY;
  });
}

/** Cell by cell: mine where I have changed it since `base`, and otherwise theirs. */
export function merge(base, mine, theirs) {
  const [before, here, there] = [base, mine, theirs].map(cellsOf);
  const pick = (cell, part) => (here[cell][part] === before[cell][part] ? there : here)[cell][part];
  const merged = (_, cell) => ({ digit: pick(cell, "digit"), notes: pick(cell, "notes") });
  return positionOf(here.map(merged));
}
