// Paints one moment of the replay.
/* global replay, walls, doorRatios, shades, valueAt, closesAt, tileLabel, isReached, isTrapped, stopsUntil, blend, setToValue */
/* exported Painter */

/** @typedef {{x: number, y: number, size: number}} Camera Where tile 0,0 begins, and a tile's side, in pixels. */

const SMALLEST_ICON = 20;
const DETAILED = 12;
const NUMBERED = 30;
/** A longer number on a route stands on a pill, and one longer still is left out. */
const MOST_DISC_CHARACTERS = 3;
const MOST_PILL_CHARACTERS = 5;
/** As fractions of a tile's side. */
const PILL = { halfLine: 0.17, height: 0.38, textHeight: 0.3 };
const HALO_WIDTH = 2.5;

/** How much of a cost's shade shows through what covers it. */
const COST_TINT = 1 / 3;
const COST_SHADES = 6;
/** Small tiles are hatched by colouring one diagonal in this many. */
const HATCH_PERIOD = 6;
const HATCH_TINT = 0.6;
/** What red, green and blue add to a colour's brightness, and from which sum on it needs black text. */
const LUMA = [0.3, 0.59, 0.11];
const LEAST_BRIGHT = 120;

/** @param {HTMLCanvasElement} canvas */
function contextOf(canvas) {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser cannot draw on a canvas");
  return context;
}

class Painter {
  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.context = contextOf(canvas);
    this.tiles = contextOf(Object.assign(document.createElement("canvas"), { width: replay.cols, height: replay.rows }));
    this.image = this.tiles.createImageData(replay.cols, replay.rows);
    /** What `tiles` shows. */
    this.shown = "";
    /** @type {Map<string, string>} */
    this.colours = new Map();
    /** @type {Camera} */
    this.camera = { x: 0, y: 0, size: 1 };
  }

  /** @param {string} name */
  colour(name) {
    const colour = this.colours.get(name) ?? getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
    this.colours.set(name, colour);
    return colour;
  }

  /** @param {string} name */
  channels(name) {
    return [1, 3, 5].map((start) => parseInt(this.colour(name).slice(start, start + 2), 16));
  }

  /**
   * @param {Camera} camera
   * @param {number} time
   * @param {FieldName | ""} layer
   */
  paint(camera, time, layer) {
    const { context } = this;
    const { x, y, size } = (this.camera = camera);
    this.colours.clear();
    this.colourTiles(time, layer);
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, context.canvas.clientWidth, context.canvas.clientHeight);
    context.imageSmoothingEnabled = size * devicePixelRatio < 1;
    context.drawImage(this.tiles.canvas, x, y, replay.cols * size, replay.rows * size);
    Object.assign(context, { lineCap: "round", lineJoin: "round", textAlign: "center", textBaseline: "middle" });
    Object.assign(context, { lineWidth: 1, strokeStyle: this.colour("wall") });
    context.strokeRect(x, y, replay.cols * size, replay.rows * size);
    if (size >= DETAILED) this.details(time, layer);
    for (const door of replay.doors) {
      if (door.time <= time) this.icon(replay.symbols[door.isShared ? "shared" : "opened"], door.at, replay.doors.length);
    }
    for (const at of replay.sources) this.icon(replay.symbols.source, at, replay.sources.length);
    for (const track of replay.tracks) this.track(track, time);
    for (const at of replay.goals) this.icon(replay.symbols.goal, at, replay.goals.length);
    replay.starts.forEach((at, person) => {
      this.icon(replay.isRescue ? replay.people[person] : replay.symbols.start, at, replay.starts.length);
    });
    if (replay.nearest && time === replay.clock.end) this.icon(replay.symbols.nearest, replay.nearest, 1);
  }

  /**
   * @param {number} time
   * @param {FieldName | ""} layer
   */
  colourTiles(time, layer) {
    const changes = !layer && (replay.fields.flood || replay.fields.deadline || replay.nearest);
    const isHatched = this.camera.size < DETAILED && Boolean(replay.fields.spare);
    const wanted = `${layer} ${changes ? time : ""} ${isHatched} ${this.colour("floor")}`;
    if (this.shown === wanted) return;
    this.shown = wanted;
    const [floor, wall] = [this.channels("floor"), this.channels("wall")];
    const setToGround = this.groundAt(time, isHatched);
    const { data } = this.image;
    const colour = [0.5, 0.5, 0.5];
    const scales = (layer && replay.fields[layer]?.scales) || [];
    for (let tile = 0; tile < walls.length; tile++) {
      if (!layer) setToGround(colour, tile);
      else if (Number.isNaN(valueAt[layer][tile])) blend(colour, floor, 1);
      else setToValue(colour, scales, valueAt[layer][tile]);
      blend(colour, wall, (walls[tile] / 255) ** 2);
      data[4 * tile] = colour[0];
      data[4 * tile + 1] = colour[1];
      data[4 * tile + 2] = colour[2];
      data[4 * tile + 3] = 255;
    }
    this.tiles.putImageData(this.image, 0, 0);
  }

  /**
   * What sets a colour to that of a tile's cost, with all that covers it at this time.
   * @param {number} time
   * @param {boolean} isHatched
   * @returns {(colour: number[], tile: number) => void}
   */
  groundAt(time, isHatched) {
    const names = ["door", "reach", "new-water", "old-water", "trapped", "hatch"];
    const [door, reach, fresh, old, trapped, hatch] = names.map((name) => this.channels(name));
    const costs = Array.from({ length: COST_SHADES }, (_, shade) => this.channels(`cost${shade}`));
    const { start, end } = replay.clock;
    return (colour, tile) => {
      const ground = costs[shades[tile]];
      const isClosed = closesAt[tile] <= time;
      blend(colour, ground, 1);
      if (isClosed) {
        blend(colour, old, 1);
        if (closesAt[tile] > start) blend(colour, fresh, (closesAt[tile] - start) / (end - start));
      }
      if (isReached(tile, time)) blend(colour, reach, isClosed ? 0.5 : 1);
      if (isTrapped(tile, time)) {
        blend(colour, trapped, 1);
        const diagonal = Math.floor(tile / replay.cols) + (tile % replay.cols);
        if (isHatched && diagonal % HATCH_PERIOD === 0) blend(colour, hatch, HATCH_TINT);
      }
      if (shades[tile] > 0) blend(colour, ground, COST_TINT);
      if (doorRatios[tile] > 0) blend(colour, door, (doorRatios[tile] / (255 - walls[tile])) ** 2);
    };
  }

  /** @param {number} tile */
  isBright(tile) {
    return LUMA.reduce((sum, weight, channel) => sum + weight * this.image.data[4 * tile + channel], 0) > LEAST_BRIGHT;
  }

  /**
   * Grid lines, door bars, hatching and numbers, for the tiles in view.
   * @param {number} time
   * @param {FieldName | ""} layer
   */
  details(time, layer) {
    const { context } = this;
    const { x, y, size } = this.camera;
    const rows = Math.min(replay.rows, (context.canvas.clientHeight - y) / size);
    const cols = Math.min(replay.cols, (context.canvas.clientWidth - x) / size);
    for (let row = Math.max(0, Math.floor(-y / size)); row < rows; row++) {
      for (let col = Math.max(0, Math.floor(-x / size)); col < cols; col++) {
        const tile = row * replay.cols + col;
        if (walls[tile] === 255) continue;
        const [left, top] = [x + col * size, y + row * size];
        if (doorRatios[tile] === 255 && !layer) this.icon(replay.symbols.door, [row, col], Infinity);
        context.fillStyle = this.colour("grid");
        context.fillRect(left, top + size - 1, size, 1);
        context.fillRect(left + size - 1, top, 1, size);
        if (!layer && isReached(tile, time)) {
          this.primitive({ kind: "disc", points: [this.centre([row, col])], size: size * 0.07, colour: "accent" });
        }
        if (!layer && isTrapped(tile, time)) this.icon(replay.symbols.hatch, [row, col], Infinity);
        const value = (layer ? valueAt[layer] : closesAt)[tile];
        if (size < NUMBERED || Number.isNaN(value) || (!layer && (value === 0 || value > time))) continue;
        context.fillStyle = layer ? (this.isBright(tile) ? "#000" : "#fff") : this.colour("source");
        context.font = `${Math.max(10, size * 0.22)}px system-ui, sans-serif`;
        context.textAlign = "left";
        context.fillText(tileLabel(value), left + 3, top + Math.max(7, size * 0.15), size - 5);
        context.textAlign = "center";
      }
    }
  }

  /**
   * @param {Track} track
   * @param {number} time
   */
  track(track, time) {
    const [size, people, colour] = [this.camera.size, replay.tracks.length, `person${track.person}`];
    const width = Math.max(size * Math.min(0.14, 0.6 / people), track.stops.length > 5000 ? 1 : 3);
    // People who share a corridor walk side by side.
    const aside = people > 1 ? (track.person - (people - 1) / 2) * width * 1.15 : 0;
    const stops = stopsUntil(track, time);
    const points = stops.map(([row, col]) => this.centre([row, col], aside));
    if (replay.countsCost) this.primitive({ kind: "polyline", points, size: width + HALO_WIDTH, colour: "paper" });
    this.primitive({ kind: "polyline", points, size: width, colour });
    const hasRoom = size >= NUMBERED && !replay.isRescue && replay.scale === 1;
    const isNumbered = hasRoom && track.stops.every((stop) => tileLabel(stop[2]).length <= MOST_PILL_CHARACTERS);
    points.forEach((point, index) => {
      const isInView = point.every((place) => place > -size && place < innerWidth + innerHeight);
      if (!isInView || index === 0) return;
      if (isNumbered) {
        this.plate(point, tileLabel(stops[index][2]), colour);
      } else if (index === points.length - 1 || (replay.hasDash && size >= DETAILED && replay.scale === 1)) {
        this.primitive({ kind: "disc", points: [point], size: Math.max(4, width * 1.4), colour });
      }
    });
  }

  /**
   * A number on a route.
   * @param {Pair} point
   * @param {string} text
   * @param {string} colour
   */
  plate(point, text, colour) {
    const { size } = this.camera;
    const isDisc = text.length <= MOST_DISC_CHARACTERS;
    if (isDisc) {
      this.primitive({ kind: "disc", points: [point], size: size * 0.25, colour });
    } else {
      const [[x, y], half] = [point, size * PILL.halfLine];
      this.primitive({ kind: "polyline", points: [[x - half, y], [x + half, y]], size: size * PILL.height, colour });
    }
    const height = isDisc ? Math.min(0.36, 0.9 / text.length) : PILL.textHeight;
    this.primitive({ kind: "text", points: [point], size: size * height, colour: "paper", text });
  }

  /**
   * @param {Pair} at
   * @returns {Pair}
   */
  centre([row, col], aside = 0) {
    const { x, y, size } = this.camera;
    return [x + (col + 0.5) * size + aside, y + (row + 0.5) * size + aside];
  }

  /**
   * A few icons of one kind stay large on small tiles; many would hide the map.
   * @param {Primitive[]} primitives In a square of side 100 round the origin.
   * @param {Pair} at
   * @param {number} count
   */
  icon(primitives, at, count) {
    const zoom = Math.max(this.camera.size, count > 24 ? 4 : SMALLEST_ICON) / 100;
    this.context.save();
    this.context.transform(zoom, 0, 0, zoom, ...this.centre(at));
    for (const primitive of primitives) this.primitive(primitive);
    this.context.restore();
  }

  /** @param {Primitive} primitive */
  primitive({ kind, points, size, colour, text }) {
    const { context } = this;
    context.fillStyle = context.strokeStyle = this.colour(colour);
    if (kind === "text") {
      context.font = `600 ${size * 0.75}px system-ui, sans-serif`;
      context.fillText(text ?? "", ...points[0]);
      return;
    }
    context.beginPath();
    if (kind === "disc") context.arc(...points[0], size, 0, 2 * Math.PI);
    else for (const point of points) context.lineTo(...point);
    context.lineWidth = size;
    if (kind === "polyline") context.stroke();
    else context.fill();
  }
}
