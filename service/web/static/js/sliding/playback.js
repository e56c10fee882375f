// Bring the path on the screen to another one, move by move: back to where they part, then on.

import { sharedLength } from "./position.js";

// A move takes `moveMs`, or less if all of them would then take more than `wholeMs`.
const HURRIED = { moveMs: 110, wholeMs: 1200 };
const WATCHABLE = { moveMs: 350, wholeMs: 40_000 };
const FRAME_MS = 16;

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export const distance = (one, other) => one.length + other.length - 2 * sharedLength(one, other);

export class Playback {
  #onChange;
  #timer;
  /** What is still to come: each is a path, and the wait before it shows. */
  #frames = [];

  constructor(path, onChange) {
    this.shown = path;
    this.#onChange = onChange;
  }

  get isPlaying() {
    return this.#frames.length > 0;
  }

  get goal() {
    return this.#frames[this.#frames.length - 1]?.path ?? this.shown;
  }

  jumpTo(path) {
    this.#play(path, []);
  }

  /** Hurrying is only decoration, so reduced motion leaves it out. */
  hurryTo(path) {
    if (stillness.matches) this.jumpTo(path);
    else this.#play(this.shown, framesBetween(this.shown, path, HURRIED));
  }

  /** Go back to the start, rest there, and make each move slowly enough to be followed. */
  demonstrate(path) {
    const from = stillness.matches ? [] : this.shown;
    const rest = { path: [], waitMs: WATCHABLE.moveMs };
    this.#play(from, [...framesBetween(from, [], HURRIED), rest, ...framesBetween([], path, WATCHABLE)]);
  }

  #play(path, frames) {
    clearTimeout(this.#timer);
    [this.shown, this.#frames] = [path, frames];
    const [next, ...later] = frames;
    if (next) this.#timer = setTimeout(() => this.#play(next.path, later), next.waitMs);
    this.#onChange();
  }
}

function framesBetween(from, to, { moveMs, wholeMs }) {
  const moves = distance(from, to);
  const back = from.length - sharedLength(from, to);
  const count = Math.min(moves, Math.floor(wholeMs / FRAME_MS));
  const waitMs = Math.min(moveMs, wholeMs / count);
  return Array.from({ length: count }, (_, frame) => {
    const made = Math.round((moves * (frame + 1)) / count);
    const path = made < back ? from.slice(0, -made) : to.slice(0, to.length - (moves - made));
    return { path, waitMs };
  });
}
