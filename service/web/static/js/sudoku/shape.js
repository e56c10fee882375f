// The size of a grid, whatever its rules. A cell is its index, counted row by row from 0.

const range = (length) => [...Array(length).keys()];

export class Shape {
  constructor(cellCount) {
    this.side = Math.sqrt(cellCount);
    this.cells = range(cellCount);
    this.digits = range(this.side).map((index) => `${index + 1}`);
    // A box is as near to a square as it can be, and never tall.
    this.boxHeight = Math.floor(Math.sqrt(this.side));
    this.boxWidth = this.side / this.boxHeight;
  }

  rowOf(cell) {
    return Math.floor(cell / this.side);
  }

  columnOf(cell) {
    return cell % this.side;
  }

  boxOf(cell) {
    const band = Math.floor(this.rowOf(cell) / this.boxHeight);
    return band * this.boxHeight + Math.floor(this.columnOf(cell) / this.boxWidth);
  }

  /** As a hint names it. */
  nameOf(cell) {
    return `r${this.rowOf(cell) + 1}c${this.columnOf(cell) + 1}`;
  }

  /** Past an edge comes the opposite one. */
  cellAt(row, column) {
    const wrap = (index) => (index + this.side) % this.side;
    return wrap(row) * this.side + wrap(column);
  }
}
