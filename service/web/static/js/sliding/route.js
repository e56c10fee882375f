// A hint's moves. It stays on the board for as long as the player follows them.

import { numbersIn, tilesAfter, tilesOf } from "./position.js";

export class Route {
  /** The tile to move, by the board that it moves from. */
  #next = new Map();

  constructor(step) {
    let tiles = tilesOf({ progress: step.position });
    this.step = step;
    /** The tiles that the hint is about. */
    this.targets = step.cells.map((cell) => tiles[cell]);
    this.homes = step.area;
    for (const tile of numbersIn(step.moves)) {
      this.#next.set(`${tiles}`, tile);
      tiles = tilesAfter(tiles, [tile]);
    }
  }

  /** Undefined once the player has left the route, or come to its end. */
  nextFrom(tiles) {
    return this.#next.get(`${tiles}`);
  }
}
