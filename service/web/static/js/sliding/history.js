// Undo and redo. The path is its own history, so undo works after a reload and on any device.

import { pathOf, sharedLength, withPath } from "./position.js";

export class PathHistory {
  #game;
  /** The path that undo has come back along, and that redo follows. */
  #retraced = [];
  #store;

  constructor(game) {
    this.#game = game;
    this.#store = game.saver.kept;
  }

  get canUndo() {
    return pathOf(this.#game.position).length > 0 || Boolean(this.#store.beforeReset);
  }

  get canRedo() {
    const path = pathOf(this.#game.position);
    return path.length < this.#retraced.length && sharedLength(path, this.#retraced) === path.length;
  }

  record(before, after) {
    this.#retraced = [];
    // One move back to the start is no reset, and must not take the place of one.
    const least = this.#store.beforeReset ? 2 : 1;
    if (!pathOf(after).length && pathOf(before).length >= least) this.#store.beforeReset = before;
  }

  undo(position) {
    const [path, { beforeReset }] = [pathOf(position), this.#store];
    if (path.length === 0) {
      this.#store.beforeReset = null;
      return beforeReset;
    }
    if (!this.canRedo) this.#retraced = path;
    return withPath(position, path.slice(0, -1));
  }

  redo(position) {
    return withPath(position, this.#retraced.slice(0, pathOf(position).length + 1));
  }
}
