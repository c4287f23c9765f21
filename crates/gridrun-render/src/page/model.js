// The replay's data, as `data.rs` writes it. Positions are [row, col] and count tiles.
/* exported replay, element, walls, doorRatios, valueAt, stopsUntil, describeTile, describeTick */

/**
 * @typedef {[number, number]} Pair
 * @typedef {[number, number, number]} Triple
 * @typedef {"moves" | "flood" | "doors"} FieldName
 * @typedef {{largest: number, width: number, values: string}} Field
 * @typedef {{person: number, stops: Triple[]}} Track A stop is [row, col, tick].
 * @typedef {{kind: "polygon" | "polyline" | "disc" | "text", points: Pair[], size: number, colour: string, text?: string}} Primitive
 * @typedef {object} Replay
 * @property {number} rows
 * @property {number} cols
 * @property {number} scale The cells along a tile's side.
 * @property {number} margin
 * @property {number} lastTick
 * @property {boolean} isRescue
 * @property {boolean} hasDash
 * @property {string} walls
 * @property {string} doorRatios
 * @property {Triple[]} ramp
 * @property {Record<FieldName, Field | null>} fields
 * @property {Track[]} tracks
 * @property {{at: Pair, tick: number, isShared: boolean}[]} doors
 * @property {Pair[]} starts
 * @property {Pair[]} goals
 * @property {Pair[]} sources
 * @property {Pair | null} nearest
 * @property {Record<"door" | "opened" | "shared" | "source" | "start" | "goal" | "nearest", Primitive[]>} symbols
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

/**
 * Each tile's value, or Infinity where it is absent.
 * @param {Field | null} field
 */
function unpack(field) {
  const values = new Float64Array(replay.rows * replay.cols).fill(Infinity);
  if (!field) return values;
  const bytes = decode(field.values);
  for (let tile = 0; tile < values.length; tile++) {
    let value = 0;
    for (let byte = field.width - 1; byte >= 0; byte--) value = value * 256 + bytes[tile * field.width + byte];
    if (value > 0) values[tile] = value - 1;
  }
  return values;
}

const walls = decode(replay.walls);
const doorRatios = decode(replay.doorRatios);
const valueAt = {
  moves: unpack(replay.fields.moves),
  flood: unpack(replay.fields.flood),
  doors: unpack(replay.fields.doors),
};

/**
 * @param {Track} track
 * @param {number} tick
 */
function stopsUntil(track, tick) {
  const later = track.stops.findIndex((stop) => stop[2] > tick);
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
  for (const [name, values] of Object.entries(valueAt)) {
    if (values[tile] < Infinity) parts.push(`${name} ${values[tile]}`);
  }
  return parts.join(" · ");
}

/** @param {number} tick */
function describeTick(tick) {
  const parts = replay.tracks.map((track) => {
    const stops = stopsUntil(track, tick);
    const [row, col] = stops[stops.length - 1];
    return `${replay.isRescue ? `person ${track.person + 1}` : "runner"}: ${nameOf(row, col)}`;
  });
  if (replay.doors.length > 0 && replay.doors.length < 1000 && replay.scale === 1) {
    parts.push(`doors open: ${replay.doors.filter((door) => door.tick <= tick).length}`);
  }
  return parts.join(" · ");
}
