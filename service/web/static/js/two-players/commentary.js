// The score, whose turn it is, and what the last move did.

import { announce, hush, tell } from "../play/messages.js";
import { byId, say } from "../play/page.js";

export function showScore({ seats, turn }) {
  byId("game").dataset.turn = turn ?? "";
  seats.forEach(({ points }, seat) => {
    const view = byId("seats").children[seat];
    view.setAttribute("aria-current", seat === turn);
    view.querySelector("b").textContent = points;
  });
}

export function tellNews({ seats, turn, moves }, shape) {
  const [last] = moves.slice(-1);
  const { name } = seats[turn];
  if (!last) return tell(say("howTo"), { title: say("starts", { name }) });
  const news = say(last.right ? "scored" : "missed", {
    digit: last.digit,
    name: seats[last.seat].name,
    row: shape.rowOf(last.cell) + 1,
    column: shape.columnOf(last.cell) + 1,
  });
  tell(news, { title: say(turn === last.seat ? "again" : "turn", { name }), trouble: !last.right });
  announce(seats.map((seat) => `${seat.name}: ${seat.points}`).join(", "));
}

export function showEnding({ seats, winner }) {
  const points = seats.map((seat) => seat.points);
  const score = { name: seats[winner]?.name, most: Math.max(...points), least: Math.min(...points) };
  hush();
  byId("seats").children[winner]?.classList.add("winner");
  byId("verdict").textContent = say(winner === null ? "draw" : "wins", score);
  byId("pad").hidden = true;
  byId("ending").hidden = false;
  byId("verdict").focus();
}
