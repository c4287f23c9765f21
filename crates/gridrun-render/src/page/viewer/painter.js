// Paints one moment of a scene, from the ground up.
/** @import { Frame, Moment } from "#viewer/frame.js" */
/** @import { MarkName, Pair } from "#viewer/scene.js" */
import { Palette, isBright } from "#viewer/colours.js";
import { contextOf } from "#viewer/dom.js";
import { Ground, tileColouring } from "#viewer/ground.js";
import { FONT_FAMILY, drawIcon, drawPrimitive } from "#viewer/icons.js";
import { tileLabel } from "#viewer/numbers.js";
import { drawLines, drawStops, hasNumberedStops } from "#viewer/routes.js";
import { MARK_BITS, MARK_NAMES, WHOLE } from "#viewer/scene.js";
import { drawArcs, drawSigns } from "#viewer/signs.js";

// In pixels.
const SMALLEST_DETAILED_TILE = 12;
const SMALLEST_NUMBERED_TILE = 28;
const SMALLEST_TWICE_NUMBERED_TILE = 34;
const SMALLEST_PIN = 18;
const SMALLEST_DOOR = 5;
const SMALLEST_MARK = 10;
const MARK_WIDTH = 3;
const MARK_HALO_WIDTH = 5;
const SMALLEST_FONT = 9;
const NUMBER_INSET = 2.5;

// As parts of a tile's side.
const REACHED_RADIUS = 0.07;
const DIAMOND_SIDE = 0.72;
const CORNER_FONT = 0.22;
const CENTRED_FONT = 0.36;

/** On small tiles, more opened doors than the first are not enlarged, and than the second not drawn. */
const MOST_PINNED_DOORS = 24;
const MOST_SMALL_DOORS = 2000;
const GRID_OPACITY_ON_FIELD = 0.25;

export class Painter {
  #context;
  #palette;
  #ground = new Ground();

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#context = contextOf(canvas);
    this.#palette = new Palette(canvas);
  }

  forgetColours() {
    this.#palette = new Palette(this.#context.canvas);
  }

  /** @param {Moment} moment */
  paint(moment) {
    const { camera, scene } = moment;
    /** @type {Frame} */
    const frame = {
      ...moment,
      context: this.#context,
      palette: this.#palette,
      isDetailed: camera.size >= SMALLEST_DETAILED_TILE,
      isNumbered: camera.size >= SMALLEST_NUMBERED_TILE,
    };
    clear(frame);
    this.#ground.paint(frame);
    if (frame.isDetailed) drawGrid(frame);
    drawEdge(frame);
    if (frame.isDetailed && frame.layer === "replay") drawTextures(frame);
    drawOpenedDoors(frame);
    drawSigns(frame);
    drawArcs(frame);
    drawLines(frame);
    drawSharedDoors(frame);
    for (const name of MARK_NAMES) drawMarks(frame, name);
    if (frame.isNumbered) drawValues(frame);
    drawStops(frame);
    scene.data.people.forEach((at, person) => drawIcon(frame, scene.data.icons.people[person], at, pinSide(frame)));
    drawNearest(frame);
    if (frame.marked) drawMarked(frame, frame.marked);
  }
}

/** @param {Frame} frame */
function clear({ context, camera, palette }) {
  const { canvas } = context;
  const width = Math.round(camera.width * devicePixelRatio);
  const height = Math.round(camera.height * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.resetTransform();
  context.fillStyle = palette.css("paper");
  context.fillRect(0, 0, width, height);
  context.scale(devicePixelRatio, devicePixelRatio);
  context.lineCap = "round";
  context.lineJoin = "round";
  context.textBaseline = "middle";
}

/**
 * @param {Frame} frame
 * @param {(at: Pair, tile: number) => void} visit
 */
function forEachVisibleTile({ camera, scene }, visit) {
  const { top, left, bottom, right } = camera.visibleArea();
  for (let row = top; row < bottom; row++) {
    for (let col = left; col < right; col++) visit([row, col], row * scene.data.cols + col);
  }
}

/**
 * The side of an icon that stays large on small tiles.
 * @param {Frame} frame
 */
function pinSide({ camera }) {
  return Math.max(camera.size, SMALLEST_PIN);
}

/** @param {Frame} frame */
function drawGrid(frame) {
  const { context, camera, scene, palette, layer } = frame;
  const { x, y, size } = camera;
  const hairline = 1 / devicePixelRatio;
  /** @param {number} place */
  const snapped = (place) => Math.round(place * devicePixelRatio) * hairline - 1;
  context.fillStyle = palette.css("grid");
  context.globalAlpha = layer === "replay" ? 1 : GRID_OPACITY_ON_FIELD;
  forEachVisibleTile(frame, ([row, col], tile) => {
    if (scene.walls[tile] === WHOLE) return;
    context.fillRect(x + col * size, snapped(y + (row + 1) * size), size, 1);
    context.fillRect(snapped(x + (col + 1) * size), y + row * size, 1, size);
  });
  context.globalAlpha = 1;
}

/** @param {Frame} frame */
function drawEdge({ context, camera, scene, palette }) {
  const { x, y, size } = camera;
  const left = Math.max(x, -1);
  const top = Math.max(y, -1);
  const right = Math.min(x + scene.data.cols * size, camera.width + 1);
  const bottom = Math.min(y + scene.data.rows * size, camera.height + 1);
  context.lineWidth = 1;
  context.strokeStyle = palette.css("wall");
  context.strokeRect(left, top, right - left, bottom - top);
}

/**
 * Door bars, dots and hatching, so that no ground differs in colour alone.
 * @param {Frame} frame
 */
function drawTextures(frame) {
  const { scene, camera, time } = frame;
  const { icons } = scene.data;
  const radius = camera.size * REACHED_RADIUS;
  forEachVisibleTile(frame, (at, tile) => {
    if (scene.doorRatios[tile] === WHOLE) drawIcon(frame, icons.bars, at);
    if (scene.isTrapped(tile, time)) drawIcon(frame, icons.hatch, at);
    if (scene.isReached(tile, time)) {
      drawPrimitive(frame, { kind: "disc", points: [camera.centreOf(at)], size: radius, colour: "accent" });
    }
  });
}

/**
 * The opened doors to draw, and the side of their icons.
 * @param {Frame} frame
 */
function openedDoors(frame) {
  const { doors } = frame.scene.data;
  const isTooMany = !frame.isDetailed && doors.length > MOST_SMALL_DOORS;
  const isPinned = !frame.isDetailed && doors.length <= MOST_PINNED_DOORS;
  return {
    doors: isTooMany ? [] : doors.filter((door) => door.time <= frame.time),
    side: isPinned ? SMALLEST_DETAILED_TILE : Math.max(frame.camera.size, SMALLEST_DOOR),
  };
}

/** @param {Frame} frame */
function drawOpenedDoors(frame) {
  const { doors, side } = openedDoors(frame);
  for (const { at } of doors) drawIcon(frame, frame.scene.data.icons.opened, at, side);
}

/** @param {Frame} frame */
function drawSharedDoors(frame) {
  const { doors, side } = openedDoors(frame);
  for (const { at, isShared } of doors) {
    if (isShared) drawIcon(frame, frame.scene.data.icons.diamond, at, side * DIAMOND_SIDE);
  }
}

/**
 * @param {Frame} frame
 * @param {MarkName} name
 */
function drawMarks(frame, name) {
  const { marks, data } = frame.scene;
  if (name === "start" && data.isRescue) return;
  const pins = data.pins[name];
  for (const at of pins) drawIcon(frame, data.icons[name], at, pinSide(frame));
  if (pins.length > 0 || !frame.isDetailed) return;
  forEachVisibleTile(frame, (at, tile) => {
    if (marks[tile] & MARK_BITS[name]) drawIcon(frame, data.icons[name], at);
  });
}

/**
 * Each tile's number: in its corner, or in its middle where no route needs the room.
 * @param {Frame} frame
 */
function drawValues(frame) {
  const { context, scene, camera, palette, layer, time } = frame;
  const name = scene.numberedField(layer);
  const values = name && scene.fields.get(name);
  const isCrowded = hasNumberedStops(scene) && camera.size < SMALLEST_TWICE_NUMBERED_TILE;
  if (!values || isCrowded) return;
  const { isField, clock } = scene.data;
  const followsClock = layer === "replay" && name !== "cellCost";
  const pixelOf = tileColouring(frame);
  const fontSize = Math.max(SMALLEST_FONT, camera.size * (isField ? CENTRED_FONT : CORNER_FONT));
  const toCorner = camera.size / 2 - NUMBER_INSET;
  context.font = `${fontSize}px ${FONT_FAMILY}`;
  context.textAlign = isField ? "center" : "left";
  forEachVisibleTile(frame, (at, tile) => {
    const value = values[tile];
    const isCovered = isField && scene.marks[tile] > 0;
    if (Number.isNaN(value) || isCovered || (followsClock && (value === 0 || value > time))) return;
    const [x, y] = camera.centreOf(at);
    /** @type {Pair} */
    const place = isField ? [x, y] : [x - toCorner, y - toCorner + fontSize / 2];
    context.fillStyle = palette.css(isBright(pixelOf(tile)) ? "dark-ink" : "light-ink");
    context.fillText(tileLabel(value, clock), ...place, 2 * toCorner);
  });
}

/** @param {Frame} frame */
function drawNearest(frame) {
  const { nearest, clock, icons } = frame.scene.data;
  if (nearest && frame.time === clock.end) drawIcon(frame, icons.nearest, nearest, pinSide(frame));
}

/**
 * @param {Frame} frame
 * @param {Pair} at
 */
function drawMarked({ context, camera, palette }, at) {
  const [x, y] = camera.centreOf(at);
  const side = Math.max(camera.size, SMALLEST_MARK);
  const outline = new Path2D();
  outline.rect(x - side / 2, y - side / 2, side, side);
  context.lineWidth = MARK_HALO_WIDTH;
  context.strokeStyle = palette.css("paper");
  context.stroke(outline);
  context.lineWidth = MARK_WIDTH;
  context.strokeStyle = palette.css("focus");
  context.stroke(outline);
}
