// A drawing's cells, and the changes to the whole of it.
import { NO_TABLES, onlyOn } from "./tables.js";

/**
 * @typedef {import("./line.js").Place} Place
 * @typedef {import("./tables.js").Tables} Tables
 */

/**
 * Each cell's kind and cost, in reading order, and the tables that name cells.
 * @typedef {{cols: number, kinds: Uint8Array, costs: Float64Array, tables: Tables}} Cells
 */

/** Links hold these numbers, so they never change. The engine's `Drawing` has the same. */
export const [FLOOR, WALL, DOOR, START, GOAL, SOURCE] = [0, 1, 2, 3, 4, 5];
/** Likewise for the first of each kind of key, and of lock. */
export const [FIRST_KEY, FIRST_LOCK] = [32, 64];
export const KEY_LETTERS = "abcdefghijklmnopqrstuvwxyz";
/** Each kind in a text map. */
export const CHARACTERS = ".#+SG*";
export const PLAIN_COST = 1;
export const MOST_CELLS = 2048 * 2048;

/** @param {Cells} cells */
export const rowsOf = ({ cols, kinds }) => kinds.length / cols;

/** @param {number} kind */
export const isEnd = (kind) => kind === START || kind === GOAL;

/**
 * Which kind of key or lock it is, or else -1.
 * @param {number} kind
 */
export function keyOf(kind) {
  const key = kind - (kind < FIRST_LOCK ? FIRST_KEY : FIRST_LOCK);
  return key >= 0 && key < KEY_LETTERS.length ? key : -1;
}

/**
 * `null` off the map.
 * @param {Cells} cells
 * @param {Place} place
 */
export function indexOf(cells, [row, col]) {
  const isOnMap = [row, col].every(Number.isInteger) && row >= 0 && col >= 0 && row < rowsOf(cells) && col < cells.cols;
  return isOnMap ? row * cells.cols + col : null;
}

/**
 * It drops each row that has a cell on a wall or off the map.
 * @param {Cells} cells
 * @param {Tables} tables
 * @returns {Cells}
 */
export function withTables(cells, tables) {
  /** @param {Place} place */
  const isOpen = (place) => (cells.kinds[indexOf(cells, place) ?? -1] ?? WALL) !== WALL;
  return { ...cells, tables: onlyOn(tables, isOpen) };
}

/** @param {Cells} cells */
export const hasCosts = ({ costs }) => costs.some((cost) => cost !== PLAIN_COST);

/**
 * @param {number} rows
 * @param {number} cols
 * @returns {Cells}
 */
export function blank(rows, cols) {
  return { cols, kinds: new Uint8Array(rows * cols), costs: new Float64Array(rows * cols).fill(PLAIN_COST), tables: NO_TABLES };
}

/** @param {string[]} lines Of a text map. */
export function fromLines(lines) {
  const cells = blank(lines.length, lines[0].length);
  cells.kinds.set([...lines.join("")].map((character) => CHARACTERS.indexOf(character)));
  return cells;
}

/**
 * The top left stays in place.
 * @param {Cells} cells
 * @param {number} rows
 * @param {number} cols
 */
export function resized(cells, rows, cols) {
  const result = blank(rows, cols);
  const width = Math.min(cols, cells.cols);
  for (let row = 0; row < Math.min(rows, rowsOf(cells)); row++) {
    const from = row * cells.cols;
    result.kinds.set(cells.kinds.subarray(from, from + width), row * cols);
    result.costs.set(cells.costs.subarray(from, from + width), row * cols);
  }
  return withTables(result, cells.tables);
}

/**
 * With nothing left but the starts and the goals.
 * @param {Cells} cells
 */
export function cleared(cells) {
  return { ...blank(rowsOf(cells), cells.cols), kinds: cells.kinds.map((kind) => (isEnd(kind) ? kind : FLOOR)) };
}
