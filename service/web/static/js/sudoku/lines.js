// The drawing that lies over the cells. A point is `[x, y]`, and a cell is 1 wide.

import { byId } from "../play/page.js";
import { outline } from "./outline.js";

/** The drawing's own units are smaller, since browsers set tiny text badly. */
export const SCALE = 60;

export function drawWalls(rules) {
  const size = rules.side * SCALE;
  byId("lines").setAttribute("viewBox", `0 0 ${size} ${size}`);
  byId("lines").append(path("walls", rules.regions.flatMap((cells) => outline(rules, cells)).map(closed)));
}

export const closed = (corners) => [...corners, corners[0]];

export function path(name, lines) {
  const numbers = (line) => line.flat().map((number) => (number * SCALE).toFixed(1));
  return drawn("path", { class: name, d: lines.map((line) => `M${numbers(line)}`).join("") });
}

export function drawn(tag, attributes, ...children) {
  const made = document.createElementNS(byId("lines").namespaceURI, tag);
  for (const each of Object.entries(attributes)) made.setAttribute(...each);
  made.append(...children);
  return made;
}
