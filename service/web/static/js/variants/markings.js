// Diagonals, and cages with their sums, for the drawing of sudoku/lines.js. Sizes are in cells.

import { SCALE, closed, drawn, path } from "../sudoku/lines.js";
import { outline } from "../sudoku/outline.js";

const INSET = 0.09;
const DASH_PERIOD = 0.165;
const INKED = 0.6;
const SUM = { left: 0.06, digitWidth: 0.17, baseline: 0.25, clearance: 0.05 };

export function drawDiagonal({ side }, [first]) {
  const top = first === 0 ? 0 : side;
  return path("diagonal", [[[top, 0], [side - top, side]]]);
}

export function drawCage(rules, { sum, cells }) {
  const loops = outline(rules, cells, INSET);
  const lines = loops.map(closed);
  const view = drawn("g", { class: "cage" });
  if (sum) {
    const [x, y] = [rules.columnOf(cells[0]), rules.rowOf(cells[0])];
    view.append(drawn("text", { x: (x + SUM.left) * SCALE, y: (y + SUM.baseline) * SCALE }, sum));
    // The sum takes the place of the first cell's corner.
    const beside = [x + SUM.left + SUM.digitWidth * `${sum}`.length + SUM.clearance, y + INSET];
    const below = [x + INSET, y + SUM.baseline + SUM.clearance];
    lines[0] = [beside, ...loops[0].slice(0, -1), below];
  }
  view.append(path("dashes", lines.flatMap(dashes)));
  return view;
}

/** They stretch a little to fit each side, so that there is ink on every corner. */
function dashes(points) {
  return points.slice(1).flatMap(([endX, endY], index) => {
    const [x, y] = points[index];
    const periods = Math.round(Math.hypot(endX - x, endY - y) / DASH_PERIOD);
    const at = (period) => {
      const share = Math.min(Math.max(period / periods, 0), 1);
      return [x + (endX - x) * share, y + (endY - y) * share];
    };
    return Array.from({ length: periods + 1 }, (_, dash) => [at(dash - INKED / 2), at(dash + INKED / 2)]);
  });
}
