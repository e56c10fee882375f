// Undo and redo. A move is taken back by merging, so what another device did meanwhile stays.

const MOST_MOVES = 200;

export class History {
  #done;
  #undone;
  #merge;

  /** The moves are kept in `store`, as plain data. */
  constructor(merge, store = {}) {
    this.#merge = merge;
    this.#done = store.done ??= [];
    this.#undone = store.undone ??= [];
  }

  get canUndo() {
    return this.#done.length > 0;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  record(before, after) {
    if (this.#done.push({ before, after }) > MOST_MOVES) this.#done.shift();
    this.#undone.length = 0;
  }

  undo(position) {
    const move = this.#done.pop();
    this.#undone.push(move);
    return this.#merge(move.after, move.before, position);
  }

  redo(position) {
    const move = this.#undone.pop();
    this.#done.push(move);
    return this.#merge(move.before, move.after, position);
  }
}
