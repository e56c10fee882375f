// Sudoku, plugged into the game that every kind of puzzle shares.

import { play } from "../play/game.js";
import { History } from "../play/history.js";
import { readFacts } from "../play/page.js";
import { Board } from "./board.js";
import { allowPasting } from "./pasting.js";
import { isFull, merge } from "./position.js";

const { boxes, lessons } = readFacts();

play({
  merge,
  isComplete: isFull,
  lessonOn: (technique) => (lessons.includes(technique) ? `/learn/${technique}` : null),
  createHistory: (game) => new History(merge, game.saver.kept),
  createBoard(game) {
    allowPasting(game);
    return new Board(game, ...boxes[game.attempt.grid.length]);
  },
});
