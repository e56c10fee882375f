// The sliding board: what a press does, and which path is on the screen.

import { announce, reporting, tell } from "../play/messages.js";
import { byId, onClick, say } from "../play/page.js";
import { sound } from "../play/sounds.js";
import { startPractice } from "../play/starting.js";
import { listenToGestures } from "./gestures.js";
import { listenToKeys } from "./keys.js";
import { Playback, distance } from "./playback.js";
import * as rules from "./position.js";
import { Route } from "./route.js";
import { announceChange, announceRows } from "./speech.js";
import { drawTally } from "./tally.js";
import { Tray } from "./tray.js";

export class Board {
  #game;
  #mostMoves;
  #start;
  #tray;
  #playback;
  #route;

  constructor(game, mostMoves) {
    this.#game = game;
    this.#mostMoves = mostMoves;
    this.#start = rules.numbersIn(game.attempt.grid);
    this.#tray = new Tray(this.#start);
    this.#playback = new Playback(this.#path, () => this.#show());
    listenToGestures(this, this.#tray);
    listenToKeys(this, game);
    onClick("new-game", reporting(() => startPractice(byId("new-game"))));
    onClick("replay", () => this.#toggleReplay());
  }

  get helpShown() {
    return this.#route?.step;
  }

  focus() {
    this.#tray.focus();
  }

  /** Move the tile in a cell, and with it those between it and the gap. */
  push(cell) {
    const { position } = this.#game;
    // A solved board waits for the server's word: one key too many must not spoil it.
    if (rules.isSolved(position)) return;
    const moved = rules.withMoves(position, rules.pushedFrom(this.#tiles, cell));
    if (rules.pathOf(moved).length > this.#mostMoves) tell(say("tooLong"), { trouble: true });
    else if (this.#game.move(moved)) sound("entry");
  }

  /** Move the tile in `cell` if it can go that way, and otherwise the one beside the gap. */
  slide(direction, cell = -1) {
    const tiles = this.#tiles;
    const canGo = cell >= 0 && rules.directionOf(tiles, cell) === direction;
    const pushed = canGo ? cell : rules.cellToMove(tiles, direction);
    if (pushed >= 0) this.push(pushed);
    else announce(say("blocked"));
  }

  readAloud() {
    announceRows(this.#tiles);
  }

  pointAt() {
    this.focus();
  }

  celebrate() {
    return this.#tray.ripple();
  }

  draw() {
    const routes = this.#game.saver.isOpen ? this.#game.help.map((step) => new Route(step)) : [];
    this.#route = routes.find((route) => route.nextFrom(this.#tiles));
    const [path, playback] = [this.#path, this.#playback];
    const moves = distance(playback.goal, path);
    if (moves === 0) return this.#show();
    if (this.#isGivenUp) return playback.demonstrate(path);
    announceChange(rules.tilesAfter(this.#start, playback.goal), this.#tiles, this.#route);
    // The tiles of one push, which are fewer than a side has, slide together.
    if (moves < rules.sideOf(this.#start)) playback.jumpTo(path);
    else playback.hurryTo(path);
  }

  get #isGivenUp() {
    return this.#game.attempt.state === "given_up";
  }

  get #tiles() {
    return rules.tilesOf(this.#game.position);
  }

  get #path() {
    const { attempt, position } = this.#game;
    return this.#isGivenUp ? rules.numbersIn(attempt.solution) : rules.pathOf(position);
  }

  #toggleReplay() {
    if (this.#playback.isPlaying) this.#playback.jumpTo(this.#path);
    else this.#playback.demonstrate(this.#path);
  }

  #show() {
    const { shown, isPlaying } = this.#playback;
    const tiles = rules.tilesAfter(this.#start, shown);
    this.#tray.draw(tiles, { playable: this.#game.isPlayable, route: this.#route });
    drawTally(shown, this.#game.attempt.par);
    byId("game").classList.toggle("is-given-up", this.#isGivenUp);
    byId("replay").hidden = !this.#isGivenUp;
    byId("replay").textContent = say(isPlaying ? "skip" : "replay");
  }
}
