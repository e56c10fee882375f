// A cell's colour, corner notes and centre notes: on the screen, and for a screen reader.
//
// Notes are drawn, in the units of sudoku/lines.js, since browsers set tiny text badly.

import { byId, element, say } from "../play/page.js";
import { SCALE, drawn } from "../sudoku/lines.js";
import { EMPTY } from "../sudoku/position.js";

/** How wide a digit's place is, as a share of its type's size. */
const PITCH = 0.62;
const MOST_IN_A_LINE = 5;

// Each row of corner notes has its middle at `y`, and reaches from `left` to `right`.
const PLAIN = {
  top: { y: 9.5, left: 4.5, right: 55.5 },
  bottom: { y: 51, left: 4.5, right: 55.5 },
  onTop: (count) => (count < 3 ? count : Math.ceil(count / 2)),
  cornerSize: 15.5,
  centre: { y: 30, left: 4, right: 56, size: 20, twoLineSize: 16, leading: 14 },
};
// Inside a cage's dashes, and clear of its sum, which has the top left corner.
const CAGED = {
  top: { y: 13, left: 34, right: 53, fromRight: true },
  bottom: { y: 47.5, left: 7.5, right: 52.5 },
  onTop: (count) => Math.min(2, Math.floor(count / 3)),
  cornerSize: 13.5,
  centre: { y: 30, left: 7, right: 53, size: 17, twoLineSize: 13.5, leading: 11.5 },
  // The centre notes may then use the foot of the cell.
  centreWithoutCorners: { y: 35, left: 7, right: 53, size: 19, twoLineSize: 16, leading: 15.5 },
};

/** For `Grid`, which has drawn the digit, or the centre notes on a keypad. */
export function adorn(view, look) {
  const { digit, notes, corner, colour, isChosen, isCentred } = look;
  if (digit === EMPTY && isCentred) view.replaceChildren(notes || corner ? pencilled(look) : "");
  if (colour) {
    const tint = element("i", { className: "tint" });
    tint.dataset.colour = colour;
    view.append(tint);
    view.classList.add("tinted");
  }
  view.setAttribute("aria-selected", isChosen);
  const addToLabel = (words) => view.setAttribute("aria-label", `${view.getAttribute("aria-label")} ${words}`);
  if (corner) addToLabel(say("corner", { digits: [...corner].join(", ") }));
  if (colour) addToLabel(say("colour", { name: byId(`colour-${colour}`).textContent }));
}

function pencilled({ notes, corner, light }) {
  const layout = byId("sudoku").matches(".caged") ? CAGED : PLAIN;
  const middle = (!corner && layout.centreWithoutCorners) || layout.centre;
  const group = (name, places) => drawn("g", { class: name }, ...places.flatMap((place) => glyph(place, light)));
  return drawn(
    "svg",
    { class: "pencilled", viewBox: `0 0 ${SCALE} ${SCALE}`, "aria-hidden": true },
    group("centre", inTheCentre(tidy(notes), middle)),
    group("corner", inTheCorners(tidy(corner), layout)),
  );
}

const tidy = (digits) => [...new Set(digits)].sort();
const fitted = (size, { left, right }, count) => Math.min(size, (right - left) / count / PITCH);

function inTheCentre(digits, room) {
  const half = Math.ceil(digits.length / 2);
  const lines = digits.length > MOST_IN_A_LINE ? [digits.slice(0, half), digits.slice(half)] : [digits];
  const size = fitted(lines.length > 1 ? room.twoLineSize : room.size, room, lines[0].length);
  const offset = (index, { length }) => index - (length - 1) / 2;
  return lines.flatMap((line, row) =>
    line.map((digit, index) => ({
      digit,
      size,
      x: SCALE / 2 + offset(index, line) * size * PITCH,
      y: room.y + offset(row, lines) * room.leading,
    })),
  );
}

function inTheCorners(digits, { top, bottom, onTop, cornerSize }) {
  const spread = (line, room) => {
    const size = fitted(cornerSize, room, line.length);
    const [first, last] = [room.left + (size * PITCH) / 2, room.right - (size * PITCH) / 2];
    const share = (index) => (line.length > 1 ? index / (line.length - 1) : Number(Boolean(room.fromRight)));
    return line.map((digit, index) => ({ digit, size, x: first + (last - first) * share(index), y: room.y }));
  };
  const count = onTop(digits.length);
  return [...spread(digits.slice(0, count), top), ...spread(digits.slice(count), bottom)];
}

function glyph({ digit, size, x, y }, light) {
  // A digit fills about three quarters of its size, above its baseline.
  const text = drawn("text", { x, y: y + size * 0.36, "font-size": size }, digit);
  if (digit !== light) return [text];
  const [width, height] = [size * (PITCH + 0.04), size * 0.92];
  return [drawn("g", { class: "lit" }, drawn("rect", { x: x - width / 2, y: y - height / 2, width, height, rx: 2 }), text)];
}
