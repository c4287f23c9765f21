import { FLOOR, PLAIN_COST, isEnd, rowsOf } from "./sheet.js";

/**
 * @typedef {import("./sheet.js").Cells} Cells
 * @typedef {{kind: number, cost: number, erases?: boolean}} Paint
 */

/**
 * One drag of a brush, on a copy of the drawing. Begun on a start or a goal, it carries that along,
 * unless it erases. Otherwise it paints, and passes over starts and goals.
 */
export class Stroke {
  /** @type {Cells} */
  cells;
  hasChanged = false;
  /** Where the start or the goal that it carries is now. @type {number | null} */
  #carriedTo = null;
  #from = -1;
  #original;
  #paint;
  #last;

  /**
   * @param {Cells} original
   * @param {Paint} paint
   * @param {number} row
   * @param {number} col
   */
  constructor(original, paint, row, col) {
    this.cells = { cols: original.cols, kinds: original.kinds.slice(), costs: original.costs.slice() };
    this.#original = original;
    this.#paint = paint;
    this.#last = [row, col];
    const index = this.#indexOf(row, col);
    if (index !== null && isEnd(original.kinds[index]) && !paint.erases) {
      this.#paint = { kind: original.kinds[index], cost: PLAIN_COST };
      this.#carriedTo = index;
      this.#from = index;
    }
    this.extend(row, col);
  }

  /**
   * @param {number} row
   * @param {number} col
   */
  extend(row, col) {
    if (isEnd(this.#paint.kind)) return this.#carry(this.#indexOf(row, col));
    // A quick hand skips cells. The line goes by straight steps, so that a wall has no gap at a corner.
    let [atRow, atCol] = this.#last;
    this.#apply(atRow, atCol);
    while (atRow !== row || atCol !== col) {
      const [lastRow, lastCol] = this.#last;
      const lagsInRows = Math.abs((row - atRow) * (col - lastCol)) > Math.abs((col - atCol) * (row - lastRow));
      if (lagsInRows || atCol === col) atRow += Math.sign(row - atRow);
      else atCol += Math.sign(col - atCol);
      this.#apply(atRow, atCol);
    }
    this.#last = [row, col];
  }

  /** @param {number | null} index */
  #carry(index) {
    if (index === null || isEnd(this.cells.kinds[index])) return;
    if (this.#carriedTo !== null) this.#set(this.#carriedTo, this.#beneath(this.#carriedTo));
    this.#set(index, this.#paint);
    this.#carriedTo = index;
  }

  /** @param {number} index */
  #beneath(index) {
    const { kinds, costs } = this.#original;
    return { kind: index === this.#from ? FLOOR : kinds[index], cost: costs[index] };
  }

  /**
   * @param {number} row
   * @param {number} col
   */
  #apply(row, col) {
    const index = this.#indexOf(row, col);
    if (index !== null && (this.#paint.erases || !isEnd(this.cells.kinds[index]))) this.#set(index, this.#paint);
  }

  /**
   * @param {number} index
   * @param {Paint} paint
   */
  #set(index, { kind, cost }) {
    this.hasChanged ||= this.cells.kinds[index] !== kind || this.cells.costs[index] !== cost;
    this.cells.kinds[index] = kind;
    this.cells.costs[index] = cost;
  }

  /**
   * @param {number} row
   * @param {number} col
   */
  #indexOf(row, col) {
    const isOnMap = row >= 0 && col >= 0 && row < rowsOf(this.cells) && col < this.cells.cols;
    return isOnMap ? row * this.cells.cols + col : null;
  }
}
