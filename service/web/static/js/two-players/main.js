// A game for two. The server judges each digit, and the page shows what it answers.

import { goTo } from "../pages/fresh.js";
import { hold } from "../pages/taps.js";
import { CONFLICT, call } from "../play/api.js";
import { reporting } from "../play/messages.js";
import { byId, onClick, readFacts } from "../play/page.js";
import { sound } from "../play/sounds.js";
import { Board } from "./board.js";
import { showEnding, showScore, tellNews } from "./commentary.js";

class Game {
  #board;
  #path;
  #waiting = false;

  constructor({ game }) {
    this.state = game;
    this.#path = `/two-player-games/${game.id}`;
    this.#board = new Board(this);
    onClick("rematch", reporting(() => this.#rematch()));
  }

  get isPlayable() {
    return this.state.turn !== null;
  }

  open() {
    byId("game").hidden = false;
    this.#board.select(this.#board.selected);
    this.#show(this.state);
    for (const name of ["focus", "online"]) addEventListener(name, () => this.#catchUp());
  }

  place = reporting(async (cell, digit) => {
    const { moves } = this.state;
    const [last] = moves.slice(-1);
    // The second of a double tap comes before the answer to the first, or just after it.
    const repeated = cell === last?.cell && digit === last.digit;
    if (this.#waiting || repeated || !this.isPlayable) return;
    this.#waiting = true;
    try {
      this.#show(await call("POST", `${this.#path}/moves`, { number: moves.length, cell, digit }));
      this.#applaud();
    } catch (trouble) {
      if (trouble.status === CONFLICT) this.#show(await call("GET", this.#path));
      throw trouble;
    } finally {
      this.#waiting = false;
    }
  });

  #catchUp = reporting(async () => {
    const state = await call("GET", this.#path);
    if (state.moves.length > this.state.moves.length) this.#show(state);
  });

  #show(state) {
    this.state = state;
    this.#board.draw();
    showScore(state);
    if (this.isPlayable) tellNews(state, this.#board.rules);
    else showEnding(state);
  }

  #applaud() {
    if (this.isPlayable) return sound(this.state.moves.slice(-1)[0].right ? "entry" : "error");
    hold();
    sound("success");
    this.#board.celebrate();
  }

  async #rematch() {
    const { id } = await call("POST", `${this.#path}/rematch`);
    goTo(`/two-players/${id}`);
  }
}

new Game(readFacts()).open();
