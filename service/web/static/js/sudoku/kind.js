// Sudoku, as the game that every kind of puzzle shares wants it.

import { addressOf } from "../pages/fresh.js";
import { History } from "../play/history.js";
import { tell } from "../play/messages.js";
import { byId, readFacts, say } from "../play/page.js";
import { preference } from "../play/storage.js";
import { allowPasting } from "./pasting.js";
import { cellsOf, isAutomatic, isFull, merge } from "./position.js";

const { lessons } = readFacts();
const wantsExpert = preference("expert");
let failures = 0;

// A browser may never try again for an address that has failed.
const fetchExpert = () =>
  import(`../expert/main.js#${failures}`).then(({ prepare }) => prepare()).catch(() => void failures++);
// Before Start, so that it costs no time on the clock.
if (wantsExpert()) fetchExpert();

export const sudokuOn = (createBoard) => ({
  merge,
  isComplete: isFull,
  lessonOn: (technique) => (lessons.includes(technique) ? addressOf(`/learn/${technique}`) : null),
  createHistory: (game) => new History(merge, game.saver.kept),
  createBoard(game) {
    allowPasting(game);
    const { rules, rules_text: words } = game.attempt;
    if (rules || words) import("../variants/briefing.js").then(({ offerRules }) => offerRules(game));
    offerExpert(game);
    return createBoard(game);
  },
});

/** The expert's board is only for a player who has switched it on, or an attempt that has its marks. */
function offerExpert(game) {
  let asked;
  async function load() {
    asked = true;
    const extend = await fetchExpert();
    if (extend) return extend(game);
    byId("expert").checked = false;
    tell(say("unreachable"));
  }
  const hasMarks = ({ position }) => isAutomatic(position) || cellsOf(position).some((cell) => cell.corner || cell.colour);
  byId("expert")?.addEventListener("change", load);
  game.addEventListener("drawn", () => !asked && (wantsExpert() || hasMarks(game)) && load());
}
