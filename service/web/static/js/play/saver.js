// Keep the position on this screen and the attempt on the server in step.
//
// A position is `{progress, notes}`, two texts that only the puzzle's kind reads. An attempt is the
// API's, and so is a position too. Events: "heard" when the server has sent the attempt,
// "moved" when another tab has moved, and "connection" when `trouble` has changed.

import { CONFLICT, Unreachable, call } from "./api.js";
import { recall, remember } from "./storage.js";

const QUIET_MS = 400;
const RETRY_MS = 5000;
const LOOK_MS = 15_000;

export const same = (one, other) => one.progress === other.progress && one.notes === other.notes;
const positionOf = ({ progress, notes }) => ({ progress, notes });

export class Saver extends EventTarget {
  /** Why the last exchange failed, or null. */
  trouble = null;
  /** What the game keeps here, such as the moves to undo, outlives a reload. */
  kept;
  /** A complete position is an answer, and is sent even if the player has moved on since. */
  #answer;
  #merge;
  #key;
  #timer;
  #queue = Promise.resolve();
  #unanswered = [];

  constructor(attempt, merge) {
    super();
    this.#merge = merge;
    // An id alone may come round again after a restored backup.
    this.#key = `attempt:${attempt.id}:${attempt.started_at}`;
    // The page may be an old copy, kept for a reload while offline: this device's draft knows more.
    const draft = attempt.state === "open" ? recall(this.#key) : null;
    this.attempt = draft?.attempt ?? attempt;
    this.position = draft?.position ?? positionOf(attempt);
    this.heardAt = draft?.heardAt ?? Date.now();
    this.kept = draft?.kept ?? {};
    this.#answer = draft?.answer;
    if (attempt.revision > this.attempt.revision) this.#hear(attempt);
    this.#keepDraft();
  }

  get isOpen() {
    return this.attempt.state === "open";
  }

  /** Look again whenever something may have happened behind this page's back. */
  watch() {
    for (const name of ["online", "focus", "pageshow"]) addEventListener(name, () => this.sync());
    addEventListener("offline", () => this.#report(new Unreachable()));
    addEventListener("storage", (event) => event.key === this.#key && this.#followTab(event));
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#inBackground(() => this.#flush());
      else this.sync();
    });
    setInterval(() => document.hidden || this.trouble || this.sync(), LOOK_MS);
    this.sync();
  }

  change(position, { urgent }) {
    this.position = position;
    if (urgent && !same(position, this.attempt)) this.#answer ??= position;
    this.#keepDraft();
    clearTimeout(this.#timer);
    const save = () => this.#inBackground(() => this.#flush());
    if (urgent) save();
    else this.#timer = setTimeout(save, QUIET_MS);
  }

  keep(more) {
    Object.assign(this.kept, more);
    this.#keepDraft();
  }

  sync() {
    return this.#inBackground(async () => {
      // Unsent moves go first: one of them may stop the clock.
      if (this.#hasUnsentMoves) await this.#flush();
      else if (this.isOpen) this.#hear(await this.#call("GET"));
    });
  }

  /** Ask the server something about the position, once it has every move. */
  ask(method, path, body) {
    return this.#inTurn(async () => {
      await this.#flush();
      return this.#call(method, path, body);
    });
  }

  /** Like `ask`, for the requests that answer with the changed attempt. */
  act(method, path, body) {
    return this.#inTurn(async () => {
      await this.#flush();
      this.#hear(await this.#call(method, path, body));
    });
  }

  get #hasUnsentMoves() {
    return this.isOpen && !same(this.#answer ?? this.position, this.attempt);
  }

  async #flush() {
    while (this.#hasUnsentMoves) {
      const sent = this.#answer ?? this.position;
      const body = { ...sent, revision: this.attempt.revision };
      try {
        this.#hear(await this.#call("PUT", "/progress", body, { keepalive: true }), sent);
      } catch (trouble) {
        if (trouble instanceof Unreachable) this.#unanswered.push(sent);
        if (trouble.status !== CONFLICT) throw trouble;
        this.#hear(await this.#call("GET"));
      }
    }
  }

  /** Take the server's attempt, and lay over it the moves made here since `base`. */
  #hear(attempt, base = this.attempt) {
    // A save may have arrived though its answer did not. That is no change from elsewhere.
    if (this.#unanswered.some((sent) => same(sent, attempt))) base = attempt;
    const settled = attempt.state !== "open" || same(this.position, base);
    this.position = settled ? positionOf(attempt) : this.#merge(base, this.position, attempt);
    // It has arrived, or would now write over moves from elsewhere.
    if (this.#answer && (same(this.#answer, attempt) || !same(base, attempt))) this.#answer = null;
    this.attempt = attempt;
    this.heardAt = Date.now();
    this.#unanswered = [];
    this.#keepDraft();
    this.#report(null);
    this.dispatchEvent(new Event("heard"));
  }

  /** Tabs share one draft, so each takes in the other's moves, or it would write over them. */
  #followTab({ oldValue, newValue }) {
    const [before, after] = [oldValue, newValue].map((draft) => JSON.parse(draft)?.position);
    if (!this.isOpen || !before || !after || same(before, after)) return;
    this.position = same(this.position, before) ? after : this.#merge(before, this.position, after);
    this.dispatchEvent(new Event("moved"));
  }

  #keepDraft() {
    const { attempt, position, heardAt, kept } = this;
    const draft = { attempt, position, heardAt, kept, answer: this.#answer };
    remember(this.#key, this.isOpen ? draft : null);
  }

  #call(method, path = "", ...rest) {
    return call(method, `/attempts/${this.attempt.id}${path}`, ...rest);
  }

  /** One exchange at a time, so that an old answer never overtakes a new one. */
  #inTurn(exchange) {
    const done = this.#queue.then(exchange);
    this.#queue = done.catch(() => {});
    return done;
  }

  #inBackground(exchange) {
    return this.#inTurn(exchange).catch((trouble) => this.#report(trouble));
  }

  #report(trouble) {
    if (trouble instanceof Unreachable) {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.sync(), RETRY_MS);
    }
    this.trouble = trouble;
    this.dispatchEvent(new Event("connection"));
  }
}
