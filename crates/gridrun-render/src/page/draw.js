// Paints one tick of the replay.
/* global replay, walls, doorRatios, valueAt, stopsUntil */
/* exported Painter */

/** @typedef {{x: number, y: number, size: number}} Camera Where tile 0,0 begins, and a tile's side, in pixels. */

const SMALLEST_ICON = 20;
const DETAILED = 12;
const NUMBERED = 30;

/**
 * Moves `colour` towards `to` by `ratio`, in place: this runs for every tile of every frame.
 * @param {number[]} colour
 * @param {number[]} to
 * @param {number} ratio
 */
function blend(colour, to, ratio) {
  colour[0] += (to[0] - colour[0]) * ratio;
  colour[1] += (to[1] - colour[1]) * ratio;
  colour[2] += (to[2] - colour[2]) * ratio;
}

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

  /**
   * @param {Camera} camera
   * @param {number} tick
   * @param {FieldName | ""} layer
   */
  paint(camera, tick, layer) {
    const { context } = this;
    const { x, y, size } = (this.camera = camera);
    this.colours.clear();
    this.colourTiles(tick, layer);
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, context.canvas.clientWidth, context.canvas.clientHeight);
    context.imageSmoothingEnabled = size * devicePixelRatio < 1;
    context.drawImage(this.tiles.canvas, x, y, replay.cols * size, replay.rows * size);
    Object.assign(context, { lineCap: "round", lineJoin: "round", textAlign: "center", textBaseline: "middle" });
    Object.assign(context, { lineWidth: 1, strokeStyle: this.colour("wall") });
    context.strokeRect(x, y, replay.cols * size, replay.rows * size);
    if (size >= DETAILED) this.details(tick, layer);
    for (const door of replay.doors) {
      if (door.tick <= tick) this.icon(replay.symbols[door.isShared ? "shared" : "opened"], door.at, replay.doors.length);
    }
    for (const at of replay.sources) this.icon(replay.symbols.source, at, replay.sources.length);
    for (const track of replay.tracks) this.track(track, tick);
    for (const at of replay.goals) this.icon(replay.symbols.goal, at, replay.goals.length);
    replay.starts.forEach((at, person) => {
      this.icon(replay.isRescue ? replay.people[person] : replay.symbols.start, at, replay.starts.length);
    });
    if (replay.nearest && tick === replay.lastTick) this.icon(replay.symbols.nearest, replay.nearest, 1);
  }

  /**
   * @param {number} tick
   * @param {FieldName | ""} layer
   */
  colourTiles(tick, layer) {
    const changes = !layer && (replay.sources.length > 0 || replay.nearest);
    const wanted = `${layer} ${changes ? tick : ""} ${this.colour("floor")}`;
    if (this.shown === wanted) return;
    this.shown = wanted;
    const [floor, wall, door, reach, fresh, old] = ["floor", "wall", "door", "reach", "new-water", "old-water"].map(
      (name) => [1, 3, 5].map((start) => parseInt(this.colour(name).slice(start, start + 2), 16)),
    );
    const { data } = this.image;
    const [colour, steps] = [[0.5, 0.5, 0.5], replay.ramp.length - 1];
    const largest = Math.max(1, (layer && replay.fields[layer]?.largest) || 0);
    const values = valueAt[layer || "flood"];
    for (let tile = 0; tile < walls.length; tile++) {
      blend(colour, floor, 1);
      if (layer && values[tile] < Infinity) {
        const place = (values[tile] / largest) * steps;
        const index = Math.min(Math.floor(place), steps - 1);
        blend(colour, replay.ramp[index], 1);
        blend(colour, replay.ramp[index + 1], place - index);
      } else if (!layer) {
        if (values[tile] <= tick) {
          blend(colour, old, 1);
          blend(colour, fresh, values[tile] / Math.max(1, replay.lastTick));
        }
        if (replay.nearest && valueAt.moves[tile] <= tick) blend(colour, reach, values[tile] <= tick ? 0.5 : 1);
        if (doorRatios[tile] > 0) blend(colour, door, (doorRatios[tile] / (255 - walls[tile])) ** 2);
      }
      blend(colour, wall, (walls[tile] / 255) ** 2);
      data[4 * tile] = colour[0];
      data[4 * tile + 1] = colour[1];
      data[4 * tile + 2] = colour[2];
      data[4 * tile + 3] = 255;
    }
    this.tiles.putImageData(this.image, 0, 0);
  }

  /**
   * Grid lines, door bars and numbers, for the tiles in view.
   * @param {number} tick
   * @param {FieldName | ""} layer
   */
  details(tick, layer) {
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
        if (!layer && replay.nearest && valueAt.moves[tile] <= tick) {
          this.primitive({ kind: "disc", points: [this.centre([row, col])], size: size * 0.07, colour: "accent" });
        }
        const value = valueAt[layer || "flood"][tile];
        if (size < NUMBERED || value === Infinity || (!layer && (value === 0 || value > tick))) continue;
        const isBright = layer && value > 0.55 * (replay.fields[layer]?.largest ?? 0);
        context.fillStyle = layer ? (isBright ? "#000" : "#fff") : this.colour("source");
        context.font = `${Math.max(10, size * 0.22)}px system-ui, sans-serif`;
        context.textAlign = "left";
        context.fillText(String(value), left + 3, top + Math.max(7, size * 0.15), size - 5);
        context.textAlign = "center";
      }
    }
  }

  /**
   * @param {Track} track
   * @param {number} tick
   */
  track(track, tick) {
    const [size, people, colour] = [this.camera.size, replay.tracks.length, `person${track.person}`];
    const width = Math.max(size * Math.min(0.14, 0.6 / people), track.stops.length > 5000 ? 1 : 3);
    // People who share a corridor walk side by side.
    const aside = people > 1 ? (track.person - (people - 1) / 2) * width * 1.15 : 0;
    const stops = stopsUntil(track, tick);
    const points = stops.map(([row, col]) => this.centre([row, col], aside));
    this.primitive({ kind: "polyline", points, size: width, colour });
    const isNumbered = size >= NUMBERED && !replay.isRescue && replay.scale === 1;
    points.forEach((point, index) => {
      const isInView = point.every((place) => place > -size && place < innerWidth + innerHeight);
      if (!isInView || index === 0) return;
      if (isNumbered) {
        this.primitive({ kind: "disc", points: [point], size: size * 0.25, colour });
        const text = String(stops[index][2]);
        const height = size * Math.min(0.36, 0.9 / text.length);
        this.primitive({ kind: "text", points: [point], size: height, colour: "paper", text });
      } else if (index === points.length - 1 || (replay.hasDash && size >= DETAILED && replay.scale === 1)) {
        this.primitive({ kind: "disc", points: [point], size: Math.max(4, width * 1.4), colour });
      }
    });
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
