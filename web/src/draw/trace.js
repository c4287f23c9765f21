// Strokes that change a table, and what each of their tools makes of a path.
import { lineBetween } from "./line.js";
import { withTables } from "./sheet.js";
import { edited } from "./tables.js";

/**
 * @typedef {import("./line.js").Place} Place
 * @typedef {import("./sheet.js").Cells} Cells
 * @typedef {import("./tables.js").Tables} Tables
 * @typedef {(tables: Tables, path: Place[]) => Tables} Edit
 */

/** One drag, as a path of neighbouring cells. */
export class Trace {
  /** @type {Cells} */
  cells;
  #original;
  #edit;
  /** @type {Place[]} */
  #path;

  /**
   * @param {Cells} original
   * @param {Edit} edit
   * @param {number} row
   * @param {number} col
   */
  constructor(original, edit, row, col) {
    this.cells = original;
    this.#original = original;
    this.#edit = edit;
    this.#path = [[row, col]];
    this.extend(row, col);
  }

  get hasChanged() {
    return JSON.stringify(this.cells.tables) !== JSON.stringify(this.#original.tables);
  }

  /**
   * @param {number} row
   * @param {number} col
   */
  extend(row, col) {
    for (const place of lineBetween(this.#path[this.#path.length - 1], [row, col])) this.#path.push(place);
    this.cells = withTables(this.#original, this.#edit(this.#original.tables, this.#path));
  }
}

/** @param {Place[]} path */
const stepsOf = (path) => path.slice(1).map((to, index) => [...path[index], ...to]);

/** @param {number[]} step */
const reversed = ([row, col, toRow, toCol]) => [toRow, toCol, row, col];

/** @type {(cost: number | null, isTwoWay: boolean) => Edit} */
export const linking = (cost, isTwoWay) => (tables, path) => {
  const [from, to] = [path[0], path[path.length - 1]];
  if (from.join() === to.join()) return tables;
  const link = [...from, ...to];
  const links = isTwoWay ? [link, reversed(link)] : [link];
  return edited(tables, "links", links.map((ends) => [...ends, cost]));
};

/** Each side that is crossed stays open only the way that it was last crossed. @type {Edit} */
export function oneWay(tables, path) {
  const steps = [...new Map(stepsOf(path).map((step) => [[step, reversed(step)].sort().join(), step])).values()];
  return edited(tables, "barriers", steps.map(reversed), steps);
}

/** @type {Edit} */
export const thinWalls = (tables, path) => edited(tables, "barriers", stepsOf(path).flatMap((step) => [step, reversed(step)]));

/** @type {(from: number, until: number | null) => Edit} */
export const closing = (from, until) => (tables, path) => edited(tables, "closures", path.map((place) => [...place, from, until]));
