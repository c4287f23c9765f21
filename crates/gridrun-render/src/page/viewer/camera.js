// Which part of the map the canvas shows. Lengths are CSS pixels, and points are [x, y].
/** @import { Pair } from "#viewer/scene.js" */
import { clamp } from "#viewer/numbers.js";

/** @typedef {{top: number, left: number, bottom: number, right: number}} Area Without its last row and column. */

const PADDING = 14;
const LARGEST_FITTED_TILE = 110;
const LARGEST_TILE = 160;
/** As a part of the fitted size. */
const FURTHEST_OUT = 0.5;
/** The map keeps this much of the canvas's width and height, or else is wholly in view. */
const KEPT_IN_VIEW = 0.4;

export class Camera {
  /** Where the first tile begins. */
  x = 0;
  y = 0;
  /** A tile's side. */
  size = 1;
  width = 0;
  height = 0;
  #map = { rows: 1, cols: 1, margin: 0 };
  #isFitted = true;

  /**
   * Keeps the view, but one that was fitted is fitted again.
   * @param {{rows: number, cols: number, margin: number}} map
   */
  setMap({ rows, cols, margin }) {
    this.#map = { rows, cols, margin };
    this.resize(this.width, this.height);
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    this.width = width;
    this.height = height;
    if (this.#isFitted) this.fit();
    else this.pan(0, 0);
  }

  fit() {
    this.size = this.#fittedSize();
    this.x = (this.width - this.#map.cols * this.size) / 2;
    this.y = (this.height - this.#map.rows * this.size) / 2;
    this.#isFitted = true;
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    this.x = keptInView(this.x + right, this.#map.cols * this.size, this.width);
    this.y = keptInView(this.y + down, this.#map.rows * this.size, this.height);
    this.#isFitted = false;
  }

  /**
   * @param {number} factor
   * @param {Pair} about The point that stays in place.
   */
  zoom(factor, [aboutX, aboutY]) {
    const size = clamp(this.size * factor, this.#fittedSize() * FURTHEST_OUT, LARGEST_TILE);
    const growth = size / this.size - 1;
    this.size = size;
    this.pan((this.x - aboutX) * growth, (this.y - aboutY) * growth);
  }

  /**
   * Pans no more than it takes to show the tile.
   * @param {Pair} at
   */
  reveal(at) {
    const [x, y] = this.centreOf(at);
    const room = this.size / 2 + PADDING - 1;
    const right = clamp(x, room, this.width - room) - x;
    const down = clamp(y, room, this.height - room) - y;
    if (right !== 0 || down !== 0) this.pan(right, down);
  }

  get isZoomedIn() {
    return this.size > this.#fittedSize();
  }

  /** @returns {Pair} */
  get middle() {
    return [this.width / 2, this.height / 2];
  }

  /**
   * @param {Pair} at
   * @returns {Pair}
   */
  centreOf([row, col]) {
    return [this.x + (col + 0.5) * this.size, this.y + (row + 0.5) * this.size];
  }

  /**
   * It may be off the map.
   * @param {Pair} point
   * @returns {Pair}
   */
  tileAt([x, y]) {
    return [Math.floor((y - this.y) / this.size), Math.floor((x - this.x) / this.size)];
  }

  /**
   * Whether any of a tile with this centre is in view.
   * @param {Pair} centre
   */
  sees([x, y]) {
    const reach = this.size / 2;
    return x > -reach && y > -reach && x < this.width + reach && y < this.height + reach;
  }

  /**
   * The part of the map in view, in square blocks of tiles.
   * @returns {Area}
   */
  visibleArea(blockSide = 1) {
    const side = this.size * blockSide;
    return {
      top: Math.max(0, Math.floor(-this.y / side)),
      left: Math.max(0, Math.floor(-this.x / side)),
      bottom: Math.ceil(Math.min(this.#map.rows / blockSide, (this.height - this.y) / side)),
      right: Math.ceil(Math.min(this.#map.cols / blockSide, (this.width - this.x) / side)),
    };
  }

  #fittedSize() {
    const { rows, cols, margin } = this.#map;
    const across = Math.max(1, this.width - 2 * PADDING) / (cols + 2 * margin);
    const down = Math.max(1, this.height - 2 * PADDING) / (rows + 2 * margin);
    return Math.min(LARGEST_FITTED_TILE, across, down);
  }
}

/**
 * The nearest place for the map to begin, along one axis, that leaves enough of it in view.
 * @param {number} start
 * @param {number} mapLength
 * @param {number} canvasLength
 */
function keptInView(start, mapLength, canvasLength) {
  const kept = Math.min(mapLength, canvasLength * KEPT_IN_VIEW);
  return clamp(start, kept - mapLength, canvasLength - kept);
}
