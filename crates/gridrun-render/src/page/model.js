// The replay's data, as `data.rs` writes it. Positions are [row, col] and count tiles.
/* exported replay, element, walls, doorRatios, shades, valueAt, closesAt, timeAt, rounded, tileLabel, isReached, isTrapped, stopsUntil, describeTile, describeTime */

/**
 * @typedef {[number, number]} Pair
 * @typedef {[number, number, number]} Triple
 * @typedef {"moves" | "flood" | "doors" | "cellCost" | "cost" | "deadline" | "spare"} FieldName
 * @typedef {{label: string, gradient: {stops: number[], colours: Triple[]}}} Scale
 * @typedef {{scales: Scale[], packed: {isWhole: boolean, width: number, bytes: string}}} Field
 * @typedef {{start: number, end: number, lastTick: number, step: number, digits: number, noun: string}} Clock
 * @typedef {{person: number, stops: Triple[]}} Track A stop is [row, col, time].
 * @typedef {{kind: "polygon" | "polyline" | "disc" | "text", points: Pair[], size: number, colour: string, text?: string}} Primitive
 * @typedef {object} Replay
 * @property {number} rows
 * @property {number} cols
 * @property {number} scale The cells along a tile's side.
 * @property {number} margin
 * @property {Clock} clock
 * @property {boolean} isRescue
 * @property {boolean} hasDash
 * @property {boolean} countsCost
 * @property {string} walls
 * @property {string} doorRatios
 * @property {string | null} shades
 * @property {Partial<Record<FieldName, Field>>} fields
 * @property {FieldName | ""} firstLayer
 * @property {Track[]} tracks
 * @property {{at: Pair, time: number, isShared: boolean}[]} doors
 * @property {Pair[]} starts
 * @property {Pair[]} goals
 * @property {Pair[]} sources
 * @property {Pair | null} nearest
 * @property {Record<"door" | "opened" | "shared" | "source" | "start" | "goal" | "nearest" | "hatch", Primitive[]>} symbols
 * @property {Primitive[][]} people
 */

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no #${id}`);
  return found;
}

/** @type {Replay} */
const replay = JSON.parse(element("data", HTMLScriptElement).text);

/** @param {string} base64 */
function decode(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

const DOUBLE_WIDTH = 8;
const READOUT_DIGITS = 6;
/** Other sizes get an exponent. */
const [LEAST_PLAIN, LARGEST_PLAIN] = [1e-4, 1e12];

/**
 * Each tile's value, or NaN where it is absent, with which every comparison is false.
 * @param {Field | undefined} field
 */
function unpack(field) {
  const values = new Float64Array(replay.rows * replay.cols).fill(NaN);
  if (!field) return values;
  const { isWhole, width } = field.packed;
  const bytes = decode(field.packed.bytes);
  const number = new DataView(new ArrayBuffer(DOUBLE_WIDTH));
  const offset = isWhole ? 0 : DOUBLE_WIDTH - width;
  for (let tile = 0; tile < values.length; tile++) {
    for (let byte = 0; byte < width; byte++) number.setUint8(offset + byte, bytes[tile * width + byte]);
    if (isWhole) {
      const stored = number.getUint32(0, true) + number.getUint32(DOUBLE_WIDTH / 2, true) * 2 ** 32;
      if (stored > 0) values[tile] = stored - 1;
    } else {
      values[tile] = number.getFloat64(0, true);
    }
  }
  return values;
}

const walls = decode(replay.walls);
const doorRatios = decode(replay.doorRatios);
const shades = replay.shades === null ? new Uint8Array(walls.length) : decode(replay.shades);
/** In the order of the readout. */
const valueAt = {
  cellCost: unpack(replay.fields.cellCost),
  cost: unpack(replay.fields.cost),
  moves: unpack(replay.fields.moves),
  flood: unpack(replay.fields.flood),
  deadline: unpack(replay.fields.deadline),
  spare: unpack(replay.fields.spare),
  doors: unpack(replay.fields.doors),
};
const closesAt = replay.fields.deadline ? valueAt.deadline : valueAt.flood;
const timeToReach = replay.fields.cost ? valueAt.cost : valueAt.moves;

/** @param {number} tick */
function timeAt(tick) {
  const { start, end, lastTick, step } = replay.clock;
  return tick >= lastTick ? end : start + tick * step;
}

/**
 * With no way: whether the runner could have been in the tile by then.
 * @param {number} tile
 * @param {number} time
 */
function isReached(tile, time) {
  return replay.nearest !== null && replay.clock.start + timeToReach[tile] <= time;
}

/**
 * Whether it is still open, but too late to leave. Reach hides it, as all in reach is trapped.
 * @param {number} tile
 * @param {number} time
 */
function isTrapped(tile, time) {
  return valueAt.spare[tile] <= time && !(closesAt[tile] <= time) && !isReached(tile, time);
}

/**
 * With at most this many significant digits, but that a whole part keeps all of its own.
 * @param {number} value
 * @param {number} digits
 */
function rounded(value, digits) {
  if (value === Infinity) return "∞";
  const nearest = Number(value.toPrecision(digits));
  const size = Math.abs(value);
  if (size > 0 && (size < LEAST_PLAIN || size >= LARGEST_PLAIN)) return nearest.toExponential().replace("+", "");
  return String(Number.isInteger(nearest) ? Math.round(value) : nearest);
}

/**
 * A number for a tile, which has little room.
 * @param {number} value
 */
function tileLabel(value) {
  return rounded(value, replay.clock.digits - 1);
}

/**
 * @param {Track} track
 * @param {number} time
 */
function stopsUntil(track, time) {
  const later = track.stops.findIndex((stop) => stop[2] > time);
  return later < 0 ? track.stops : track.stops.slice(0, later);
}

/**
 * @param {number} row
 * @param {number} col
 */
function nameOf(row, col) {
  const name = [row, col].map((place) => Math.max(-1, place * replay.scale)).join();
  return replay.scale > 1 ? `near ${name}` : name;
}

/**
 * @param {number} row
 * @param {number} col
 */
function describeTile(row, col) {
  if (row < 0 || col < 0 || row >= replay.rows || col >= replay.cols) return "";
  const tile = row * replay.cols + col;
  const terrain = walls[tile] === 255 ? "wall" : doorRatios[tile] === 255 ? "door" : "floor";
  const parts = [nameOf(row, col), replay.scale > 1 ? `${Math.round(walls[tile] / 2.55)} % walls` : terrain];
  const digits = Math.max(READOUT_DIGITS, replay.clock.digits);
  for (const [name, values] of Object.entries(valueAt)) {
    const label = name === "cellCost" ? "cell cost" : name;
    if (!Number.isNaN(values[tile])) parts.push(`${label} ${rounded(values[tile], digits)}`);
  }
  if (valueAt.spare[tile] <= replay.clock.start) parts.push("trapped from the start");
  return parts.join(" · ");
}

/** @param {number} time */
function describeTime(time) {
  const parts = replay.tracks.map((track) => {
    const stops = stopsUntil(track, time);
    const [row, col] = stops[stops.length - 1];
    return `${replay.isRescue ? `person ${track.person + 1}` : "runner"}: ${nameOf(row, col)}`;
  });
  if (replay.doors.length > 0 && replay.doors.length < 1000 && replay.scale === 1) {
    parts.push(`doors open: ${replay.doors.filter((door) => door.time <= time).length}`);
  }
  return parts.join(" · ");
}
