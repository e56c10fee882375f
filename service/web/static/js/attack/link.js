// Keeps the board and the server's run in step, with one request under way at a time.

import { Refused, Unreachable, call } from "../play/api.js";
import { recall, remember } from "../play/storage.js";
import { isFull, merge } from "../sudoku/position.js";

const SAVE_AFTER_MS = 1500;
const RETRY_MS = 1000;
const DRAFT = "time-attack";

const bare = (progress) => ({ progress, notes: "" });

export class Link {
  #onHeard;
  #onConnection;
  /** The position and the digits that it was built on, for one grid. It outlives a reload. */
  #draft = recall(DRAFT);
  #queue = Promise.resolve();
  #timer = null;

  constructor(run, onHeard, onConnection) {
    this.#onHeard = onHeard;
    this.#onConnection = onConnection;
    this.#take(run);
  }

  get position() {
    return this.#draft.position;
  }

  watch() {
    for (const name of ["focus", "online"]) addEventListener(name, () => this.sync());
    document.addEventListener("visibilitychange", () => this.sync());
    if (this.#isUnsent) this.sync();
  }

  change(position) {
    this.#keep({ ...this.#draft, position });
    if (isFull(position)) this.sync();
    else this.#syncIn(SAVE_AFTER_MS);
  }

  /** Send what is unsent, or else just ask how things stand. */
  sync() {
    clearTimeout(this.#timer);
    this.#timer = null;
    this.#queue = this.#queue.then(() => this.#exchange());
  }

  async stop() {
    await this.#queue;
    this.#take(await call("POST", `${this.#path}/stop`));
    this.#onHeard();
  }

  get #path() {
    return `/time-attack/runs/${this.run.id}`;
  }

  get #isUnsent() {
    return this.position.progress !== this.#draft.base;
  }

  #syncIn(delay) {
    this.#timer ??= setTimeout(() => this.sync(), delay);
  }

  async #exchange() {
    if (this.run.over) return;
    try {
      let run = await (this.#isUnsent ? this.#send() : call("GET", this.#path));
      // Looking settles nothing, and the page that comes next should have the score on its board.
      if (run.over) run = await call("POST", `${this.#path}/stop`);
      if (this.run.over) return;
      this.#take(run);
      this.#onConnection(null);
      this.#onHeard();
    } catch (trouble) {
      if (trouble instanceof Unreachable) this.#syncIn(RETRY_MS);
      else if (!(trouble instanceof Refused)) throw trouble;
      this.#onConnection(trouble);
    }
  }

  async #send() {
    const body = { number: this.sheet.number, answer: this.position.progress };
    const { run } = await call("POST", `${this.#path}/submissions`, body, { keepalive: true });
    this.#draft.base = body.answer;
    return run;
  }

  #take(run) {
    this.run = run;
    if (run.over) return remember(DRAFT, null);
    this.sheet = run.sheet;
    const { grid, progress } = run.sheet;
    const [mine, theirs] = [this.#draft, bare(progress)];
    const position = mine?.grid === grid ? merge(bare(mine.base), mine.position, theirs) : theirs;
    this.#keep({ grid, base: progress, position });
  }

  #keep(draft) {
    this.#draft = draft;
    remember(DRAFT, draft);
  }
}
