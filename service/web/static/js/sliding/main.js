// The sliding puzzle, plugged into the game that every kind of puzzle shares.

import { play } from "../play/game.js";
import { readFacts } from "../play/page.js";
import { Board } from "./board.js";
import { PathHistory } from "./history.js";
import { isSolved, merge } from "./position.js";

// The tray is focused by a script, so a browser would draw the keyboard's ring for a finger too.
addEventListener("pointerdown", () => document.body.classList.add("by-pointer"));
addEventListener("keydown", () => document.body.classList.remove("by-pointer"), { capture: true });

play({
  merge,
  isComplete: isSolved,
  lessonOn: () => null,
  createHistory: (game) => new PathHistory(game),
  createBoard: (game) => new Board(game, readFacts().mostMoves),
});
