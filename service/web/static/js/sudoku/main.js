// The page of a classic Sudoku.

import { play } from "../play/game.js";
import { Board } from "./board.js";
import { sudokuOn } from "./kind.js";

play(sudokuOn((game) => new Board(game)));
