// The digits that a cage may still hold, worked out from nothing but what is on the screen.

import { EMPTY } from "../sudoku/position.js";
import { digitsIn, total } from "../sudoku/rules.js";

/** Each is a text such as "149". It makes the sum, and each of its digits has a cell to go in. */
export function combinations(rules, { sum, cells }, progress) {
  let found = [""];
  for (const cell of cells) {
    const seen = digitsIn(rules.peers[cell], progress);
    const unseen = rules.digits.filter((digit) => !seen.includes(digit));
    const options = progress[cell] === EMPTY ? unseen : [progress[cell]];
    const longer = (digits) =>
      options.filter((digit) => !digits.includes(digit)).map((digit) => [...digits, digit].sort().join(""));
    found = [...new Set(found.flatMap(longer))];
  }
  return found.filter((digits) => total(digits) === sum).sort();
}
