// Sudoku, as the game that every kind of puzzle shares wants it.

import { History } from "../play/history.js";
import { readFacts } from "../play/page.js";
import { offerRules } from "./briefing.js";
import { allowPasting } from "./pasting.js";
import { isFull, merge } from "./position.js";

const { lessons } = readFacts();

export const sudokuOn = (createBoard) => ({
  merge,
  isComplete: isFull,
  lessonOn: (technique) => (lessons.includes(technique) ? `/learn/${technique}` : null),
  createHistory: (game) => new History(merge, game.saver.kept),
  createBoard(game) {
    allowPasting(game);
    offerRules(game);
    return createBoard(game);
  },
});
