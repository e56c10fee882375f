// Sliding positions, and the moves between them. Nothing here changes its arguments.
//
// `tiles` has a number a cell, row by row. A path is the tiles moved since the start, in order.
// `progress` is the tiles at the start and then, once there are moves, " / " and the path.

export const GAP = 0;

const SEPARATOR = " / ";
/** The way that a tile moves, in rows and columns. */
const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };

export const numbersIn = (text = "") => text.split(" ").filter(Boolean).map(Number);
export const sideOf = (tiles) => Math.sqrt(tiles.length);
export const homeOf = (tile) => tile - 1;
export const pathOf = ({ progress }) => numbersIn(progress.split(SEPARATOR)[1]);

export function placeOf(tiles, cell) {
  return { row: Math.floor(cell / sideOf(tiles)), column: cell % sideOf(tiles) };
}

export function tilesAfter(start, path) {
  const tiles = [...start];
  for (const tile of path) {
    const [from, to] = [tiles.indexOf(tile), tiles.indexOf(GAP)];
    [tiles[from], tiles[to]] = [GAP, tile];
  }
  return tiles;
}

export function tilesOf(position) {
  return tilesAfter(numbersIn(position.progress.split(SEPARATOR)[0]), pathOf(position));
}

export function isSolved(position) {
  return tilesOf(position).every((tile, cell) => tile === GAP || cell === homeOf(tile));
}

export function withPath(position, path) {
  const [grid] = position.progress.split(SEPARATOR);
  return { ...position, progress: path.length ? grid + SEPARATOR + path.join(" ") : grid };
}

/** A move that takes back the one before cancels it, as it does on the server. */
export function withMoves(position, moves) {
  const path = pathOf(position);
  for (const tile of moves) {
    if (path[path.length - 1] === tile) path.pop();
    else path.push(tile);
  }
  return withPath(position, path);
}

/** How many moves two paths have in common before they part. */
export function sharedLength(one, other) {
  const parting = one.findIndex((tile, index) => tile !== other[index]);
  return parting < 0 ? one.length : parting;
}

/** The way that the tile in a cell can move; null unless it is in the gap's row or column. */
export function directionOf(tiles, cell) {
  const [from, to] = [placeOf(tiles, cell), placeOf(tiles, tiles.indexOf(GAP))];
  const step = `${[Math.sign(to.row - from.row), Math.sign(to.column - from.column)]}`;
  return Object.keys(STEPS).find((direction) => `${STEPS[direction]}` === step) ?? null;
}

/** The tiles that move if the one in a cell is pushed, from the gap outwards. */
export function pushedFrom(tiles, cell) {
  const direction = directionOf(tiles, cell);
  if (!direction) return [];
  const [down, across] = STEPS[direction];
  const next = cell + down * sideOf(tiles) + across;
  return [...pushedFrom(tiles, next), tiles[cell]];
}

/** The cell beside the gap whose tile would move that way, or -1. */
export function cellToMove(tiles, direction) {
  return tiles.findIndex(
    (_, cell) => directionOf(tiles, cell) === direction && pushedFrom(tiles, cell).length === 1,
  );
}

/** Two paths cannot be interleaved, so the side that has done more since `base` is kept. */
export function merge(base, mine, theirs) {
  const from = pathOf(base);
  const work = (path) => from.length + path.length - 2 * sharedLength(from, path);
  return isSolved(mine) || work(pathOf(mine)) >= work(pathOf(theirs)) ? mine : theirs;
}
