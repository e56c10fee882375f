// The line around a set of cells. A point is `[x, y]`, and a cell is 1 wide.

const HEADINGS = [[1, 0], [0, 1], [-1, 0], [0, -1]];

/**
 * The corners of each loop, `inset` inside the cells: a loop for every piece, and for every hole.
 * The first loop ends at the top left of the first cell.
 */
export function outline(shape, cells, inset = 0) {
  const places = cells.map((cell) => [shape.columnOf(cell), shape.rowOf(cell)]);
  const inside = new Set(places.map(String));
  const walked = new Set();

  /** With the edge on the left hand, until it comes round. */
  function walk(x, y, heading) {
    const corners = [];
    while (!walked.has(`${[x, y, heading]}`)) {
      walked.add(`${[x, y, heading]}`);
      const [dx, dy] = HEADINGS[heading];
      const aside = 0.5 - inset;
      const turnAt = (ahead) => corners.push([x + 0.5 + dx * ahead + dy * aside, y + 0.5 + dy * ahead - dx * aside]);
      if (!inside.has(`${[x + dx, y + dy]}`)) {
        turnAt(0.5 - inset);
        heading = (heading + 1) % 4;
      } else if (inside.has(`${[x + dx + dy, y + dy - dx]}`)) {
        turnAt(0.5 + inset);
        [x, y, heading] = [x + dx + dy, y + dy - dx, (heading + 3) % 4];
      } else {
        [x, y] = [x + dx, y + dy];
      }
    }
    return corners;
  }

  // Every loop has a top edge somewhere.
  const tops = places.filter(([x, y]) => !inside.has(`${[x, y - 1]}`));
  return tops.map(([x, y]) => walk(x, y, 0)).filter((corners) => corners.length);
}
