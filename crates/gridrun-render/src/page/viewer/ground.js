// The tiles' colours, as an image of the part in view, with a pixel for each tile or block.
/** @import { Area } from "#viewer/camera.js" */
/** @import { Palette } from "#viewer/colours.js" */
/** @import { Frame } from "#viewer/frame.js" */
/** @import { Scene } from "#viewer/scene.js" */
import { mix } from "#viewer/colours.js";
import { contextOf } from "#viewer/dom.js";
import { Overview } from "#viewer/overview.js";
import { valueColouring } from "#viewer/ramps.js";
import { MARK_BITS, REGION_SHIFT, WHOLE } from "#viewer/scene.js";

const COST_SHADES = 6;
/** How much of each shows on, or through, another colour. */
const COST_TINT = 1 / 3;
const FLOODED_REACH_TINT = 0.5;
const CLOSED_DOOR_TINT = 0.2;
const REGION_TINT = 0.3;
const HATCH_TINT = 0.6;
/** Small tiles are hatched by colouring one diagonal in this many. */
const HATCH_PERIOD = 6;
/** In pixels. Smaller blocks are smoothed, as their uneven widths would make a pattern. */
const SMALLEST_CRISP = 2;

/**
 * What gives a tile the pixel of its cost, with all that covers it at the frame's time.
 * @param {Frame} frame
 * @returns {(tile: number) => number}
 */
function replayColouring({ scene, palette, time, isDetailed }) {
  const names = ["door", "reach", "new-water", "old-water", "trapped", "hatch"];
  const [door, reach, newWater, oldWater, trapped, hatch] = names.map((name) => palette.pixel(name));
  const costs = Int32Array.from({ length: COST_SHADES }, (_, shade) => palette.pixel(`cost${shade}`));
  const { shades, closingTimes, doorRatios, walls, marks } = scene;
  const { cols, clock } = scene.data;
  const withMark = markColouring(scene, palette, isDetailed);
  return (tile) => {
    const shade = shades ? shades[tile] : 0;
    const isClosed = scene.isClosed(tile, time);
    let pixel = costs[shade];
    if (closingTimes && isClosed) {
      const since = closingTimes[tile] - clock.start;
      pixel = since > 0 ? mix(oldWater, newWater, since / (clock.end - clock.start)) : oldWater;
    }
    if (scene.isReached(tile, time)) pixel = isClosed ? mix(pixel, reach, FLOODED_REACH_TINT) : reach;
    if (scene.isTrapped(tile, time)) {
      const diagonal = Math.floor(tile / cols) + (tile % cols);
      const isHatched = !isDetailed && diagonal % HATCH_PERIOD === 0;
      pixel = isHatched ? mix(trapped, hatch, HATCH_TINT) : trapped;
    }
    if (shade > 0) pixel = mix(pixel, costs[shade], COST_TINT);
    if (doorRatios[tile] > 0) pixel = mix(pixel, door, ((isClosed ? CLOSED_DOOR_TINT : 1) * doorRatios[tile]) / (WHOLE - walls[tile]));
    return marks[tile] > 0 ? withMark(pixel, marks[tile]) : pixel;
  };
}

/**
 * What tints a region's tile, and colours a mark whose tile is too small for an icon.
 * @param {Scene} scene
 * @param {Palette} palette
 * @param {boolean} isDetailed
 * @returns {(pixel: number, bits: number) => number}
 */
function markColouring(scene, palette, isDetailed) {
  const people = scene.data.icons.people.map((_, person) => palette.pixel(`person${person}`));
  const source = palette.pixel("source");
  const goal = palette.pixel("goal");
  return (pixel, bits) => {
    const region = bits >> REGION_SHIFT;
    if (region > 0) return mix(pixel, people[region - 1], REGION_TINT);
    if (isDetailed) return pixel;
    if (bits & MARK_BITS.start) return people[0];
    return bits & MARK_BITS.goal ? goal : source;
  };
}

/**
 * What gives a tile its pixel, but for its walls.
 * @param {Frame} frame
 * @returns {(tile: number) => number}
 */
export function tileColouring(frame) {
  const { scene, palette, layer } = frame;
  const values = layer !== "replay" && scene.fields.get(layer);
  if (!values) return replayColouring(frame);
  const colouring = valueColouring(scene.rampsOf(layer), palette.pixel("floor"));
  return (tile) => colouring(values[tile]);
}

export class Ground {
  #buffer = contextOf(document.createElement("canvas"));
  #image = new ImageData(1, 1);
  /** @type {{scene: Scene, overview: Overview} | null} */
  #summary = null;
  /** All that the buffer's colours depend on. @type {unknown[]} */
  #inputs = [];

  /** @param {Frame} frame */
  paint(frame) {
    const { context, camera, scene, palette, layer, time, isDetailed } = frame;
    const overview = this.#overviewOf(scene, Math.ceil(1 / camera.size));
    const area = camera.visibleArea(overview.side);
    if (area.bottom <= area.top || area.right <= area.left) return;

    const changes = layer === "replay" && (scene.closingTimes || scene.timesToReach);
    const inputs = [overview, palette, layer, changes ? time : null, isDetailed, ...Object.values(area)];
    if (inputs.some((input, index) => input !== this.#inputs[index])) this.#colour(frame, overview, area);
    this.#inputs = inputs;

    const side = overview.side * camera.size;
    const { width, height } = this.#image;
    context.imageSmoothingEnabled = side * devicePixelRatio < SMALLEST_CRISP;
    const left = camera.x + area.left * side;
    const top = camera.y + area.top * side;
    context.drawImage(this.#buffer.canvas, left, top, width * side, height * side);
  }

  /**
   * @param {Scene} scene
   * @param {number} side
   */
  #overviewOf(scene, side) {
    if (this.#summary?.scene !== scene || this.#summary.overview.side !== side) {
      this.#summary = { scene, overview: new Overview(scene, side) };
    }
    return this.#summary.overview;
  }

  /**
   * @param {Frame} frame
   * @param {Overview} overview
   * @param {Area} area
   */
  #colour(frame, { cols, samples, walls }, { top, left, bottom, right }) {
    this.#resize(right - left, bottom - top);
    const pixels = new Int32Array(this.#image.data.buffer);
    const pixelOf = tileColouring(frame);
    const wall = frame.palette.pixel("wall");
    let next = 0;
    for (let row = top; row < bottom; row++) {
      for (let block = row * cols + left; block < row * cols + right; block++) {
        const strength = walls[block];
        const pixel = strength === WHOLE ? wall : pixelOf(samples ? samples[block] : block);
        pixels[next++] = strength > 0 ? mix(pixel, wall, strength / WHOLE) : pixel;
      }
    }
    this.#buffer.putImageData(this.#image, 0, 0);
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  #resize(width, height) {
    const { canvas } = this.#buffer;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    if (this.#image.width !== width || this.#image.height !== height) this.#image = new ImageData(width, height);
  }
}
