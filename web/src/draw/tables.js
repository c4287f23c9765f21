// A drawing's links, barriers and closures, each as the rows of the command's file of that name.

/**
 * @typedef {import("./line.js").Place} Place
 * @typedef {"links" | "barriers" | "closures"} TableName
 * @typedef {(number | null)[]} Row A link with no cost, and a closure with no end, have `null` last.
 * @typedef {Record<TableName, Row[]>} Tables
 */

/** Each row begins with the rows and columns of its `places`. */
const FORMS = {
  links: { places: 2, columns: ["from_row", "from_col", "to_row", "to_col", "cost"], absent: "1" },
  barriers: { places: 2, columns: ["from_row", "from_col", "to_row", "to_col"], absent: null },
  closures: { places: 1, columns: ["row", "col", "from", "until"], absent: "inf" },
};

/** A row is told from others by its first numbers, and so a link not by its cost. */
const IDENTITY = 4;

export const TABLE_NAMES = /** @type {TableName[]} */ (Object.keys(FORMS));
/** @type {Tables} */
export const NO_TABLES = { links: [], barriers: [], closures: [] };

/**
 * With only the rows all of whose cells pass the test.
 * @param {Tables} tables
 * @param {(place: Place) => boolean} isKept
 */
export function onlyOn(tables, isKept) {
  const kept = { ...tables };
  for (const name of TABLE_NAMES) {
    const firsts = [0, 2].slice(0, FORMS[name].places);
    kept[name] = tables[name].filter((row) => firsts.every((first) => isKept([Number(row[first]), Number(row[first + 1])])));
  }
  return kept;
}

/**
 * @param {Tables} tables
 * @param {TableName} name
 * @param {Row[]} added Each replaces its like.
 * @param {Row[]} removed
 * @returns {Tables}
 */
export function edited(tables, name, added, removed = []) {
  /** @param {Row} row */
  const identityOf = (row) => row.slice(0, IDENTITY).join();
  const rows = new Map([...tables[name], ...added].map((row) => [identityOf(row), row]));
  for (const row of removed) rows.delete(identityOf(row));
  return { ...tables, [name]: [...rows.values()] };
}

/**
 * @param {TableName} name
 * @param {unknown} rows
 * @returns {rows is Row[]}
 */
export function areRows(name, rows) {
  const { columns, absent } = FORMS[name];
  /** @type {(value: unknown, column: number) => boolean} */
  const fits = (value, column) => Number.isFinite(value) || (value === null && absent !== null && column === columns.length - 1);
  return Array.isArray(rows) && rows.every((row) => Array.isArray(row) && row.length === columns.length && row.every(fits));
}

/**
 * @param {TableName} name
 * @param {Row[]} rows
 */
export function asCsv(name, rows) {
  const { columns, absent } = FORMS[name];
  // A column of costs would make the command minimise cost.
  const width = name === "links" && rows.every((row) => row.at(-1) === null) ? columns.length - 1 : columns.length;
  const lines = [columns, ...rows].map((row) => row.slice(0, width).map((value) => value ?? absent));
  return `${lines.join("\n")}\n`;
}
