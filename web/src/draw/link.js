// A drawing and its rules, as they stand in a link and in storage. docs/playground.md has the format.
import { Refusal } from "../engine/engine.js";
import { words } from "../words.js";
import { areOffered, isRule, significant } from "./rules.js";
import { MOST_CELLS, SOURCE, blank, hasCosts, keyOf, rowsOf, withTables } from "./sheet.js";
import { TABLE_NAMES, areRows } from "./tables.js";

/** @typedef {import("./history.js").Drawing} Drawing */

const VERSION = "2";
/** The names of the parts that are no rules. */
const OWN_PARTS = ["v", "map", "cells", "costs", ...TABLE_NAMES];
/** In bytes of JSON. */
const LONGEST_TABLE = 1 << 24;
export const DAMAGED = words("The link is damaged, or was cut short. Ask for the whole of it.", "링크가 손상되었거나 중간에 잘렸습니다. 전체 링크를 다시 받으세요.");
const UNKNOWN_PART = words("The link has a part that this playground does not know. It was cut short, or made by a newer one.", "링크에 알 수 없는 부분이 있습니다. 중간에 잘렸거나, 더 새로운 버전에서 만든 링크입니다.");
const TOO_NEW = words("The link was made by a newer playground.", "더 새로운 버전에서 만든 링크입니다.");

/** @param {Drawing} drawing */
export async function encode({ cells, rules }) {
  const parts = new URLSearchParams({ v: VERSION, ...rules, map: `${rowsOf(cells)}x${cells.cols}` });
  parts.set("cells", await pack(cells.kinds));
  if (hasCosts(cells)) parts.set("costs", await pack(cells.costs));
  for (const name of TABLE_NAMES) {
    const rows = cells.tables[name];
    if (rows.length > 0) parts.set(name, await pack(new TextEncoder().encode(JSON.stringify(rows))));
  }
  return parts.toString();
}

/** @param {string} link */
export function sizeIn(link) {
  const parts = new URLSearchParams(link);
  return String(parts.get("map") ?? parts.get("size")).replace("x", " × ");
}

/**
 * It fails only with a `Refusal`.
 * @param {URLSearchParams} parts
 * @returns {Promise<Drawing>}
 */
export async function decode(parts) {
  const version = parts.get("v");
  // A rule that is passed over would give a wrong route.
  const isKnown = version === VERSION && [...parts.keys()].every((name) => OWN_PARTS.includes(name) || isRule(name));
  if (!isKnown && version !== "1") throw new Refusal({ message: version === VERSION ? UNKNOWN_PART : TOO_NEW });
  try {
    const named = Object.fromEntries(parts);
    return await decodeParts(isKnown ? named : upgraded(named));
  } catch {
    throw new Refusal({ message: DAMAGED });
  }
}

/**
 * In the first version, `size` was the map's, and costs counted only if a rule said so.
 * @param {Record<string, string>} parts
 */
const upgraded = ({ size, ...parts }) => ({ ...(parts.costs && parts.who !== "rescue" && { minimize: "moves" }), ...parts, map: size });

/** @param {Record<string, string>} parts */
async function decodeParts(parts) {
  const [rows, cols] = parts.map.split("x").map(Number);
  const isSize = [rows, cols].every((side) => Number.isInteger(side) && side > 0) && rows * cols <= MOST_CELLS;
  if (!isSize || !areOffered(parts)) throw new RangeError("no such size or rule");
  const cells = blank(rows, cols);
  await fill(cells.kinds, parts.cells);
  if (parts.costs) await fill(cells.costs, parts.costs);
  if (cells.kinds.some((kind) => kind > SOURCE && keyOf(kind) < 0)) throw new RangeError("no such kind of cell");
  const tables = { ...cells.tables };
  for (const name of TABLE_NAMES.filter((name) => name in parts)) {
    const table = JSON.parse(await new Blob(await unpack(parts[name], LONGEST_TABLE)).text());
    if (!areRows(name, table)) throw new RangeError("no such table");
    tables[name] = table;
  }
  return { cells: withTables(cells, tables), rules: significant(parts) };
}

/** @param {Uint8Array | Float64Array} values */
async function pack(values) {
  const packed = new Blob([values.slice()]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * @param {Uint8Array | Float64Array} values
 * @param {string} text It has to fill them exactly.
 */
async function fill(values, text) {
  const bytes = new Uint8Array(await new Blob(await unpack(text, values.byteLength)).arrayBuffer());
  if (bytes.length !== values.byteLength) throw new RangeError("too few cells");
  new Uint8Array(values.buffer).set(bytes);
}

/**
 * A text that unpacks to more than `mostBytes` is refused as soon as that shows.
 * @param {string} text
 * @param {number} mostBytes
 */
async function unpack(text, mostBytes) {
  const packed = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
  const reader = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const pieces = [];
  let length = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    length += piece.value.length;
    if (length > mostBytes) throw new RangeError("too long");
    pieces.push(piece.value);
  }
  return pieces;
}
