// Draws what stands on single tiles at a time, and the curves of links and leaps.
/** @import { Frame } from "#viewer/frame.js" */
import { drawIcon } from "#viewer/icons.js";

// In pixels.
const SMALLEST_PIN = 18;
const SMALLEST_SIGN = 4;

/** More signs of one symbol are not enlarged. */
const MOST_PINNED = 24;
/** On small tiles, only an even sample of more signs of one symbol is drawn, and likewise of arcs. */
const MOST_SMALL = 5000;

/**
 * @param {Frame} frame
 * @param {number} count
 */
const strideFor = ({ isDetailed }, count) => (isDetailed ? 1 : Math.ceil(count / MOST_SMALL));

/** @param {Frame} frame */
export function drawSigns(frame) {
  const { scene, camera, time } = frame;
  for (const { icon, fitsTile, rows, cols, froms, untils } of scene.signs) {
    const leastSide = rows.length > MOST_PINNED ? SMALLEST_SIGN : SMALLEST_PIN;
    const side = fitsTile ? camera.size : Math.max(camera.size, leastSide);
    const stride = strideFor(frame, rows.length);
    for (let sign = 0; sign < rows.length; sign += stride) {
      if (froms[sign] <= time && time < untils[sign]) drawIcon(frame, icon, [rows[sign], cols[sign]], side);
    }
  }
}

/** @param {Frame} frame */
export function drawArcs(frame) {
  const { context, scene, camera, palette, time } = frame;
  const side = Math.max(camera.size, SMALLEST_PIN);
  for (const { colour, radius, spacing, points, sinces } of scene.arcs) {
    /** @param {number} index */
    const pointAt = (index) => camera.centreOf([points[2 * index], points[2 * index + 1]]);
    const stride = strideFor(frame, sinces.length);
    context.lineWidth = 2 * radius * side;
    context.strokeStyle = palette.css(colour);
    context.setLineDash([0, spacing * side]);
    for (let arc = 0; arc < sinces.length; arc += stride) {
      const [from, bend, to] = [0, 1, 2].map((point) => pointAt(3 * arc + point));
      if (sinces[arc] > time || isOutOfView(frame, [from, bend, to])) continue;
      context.beginPath();
      context.moveTo(...from);
      context.quadraticCurveTo(...bend, ...to);
      context.stroke();
    }
  }
  context.setLineDash([]);
}

/**
 * @param {Frame} frame
 * @param {number[][]} points
 */
function isOutOfView({ camera }, points) {
  const isPast = (/** @type {number} */ limit, /** @type {number} */ axis) =>
    points.every((point) => point[axis] < 0) || points.every((point) => point[axis] > limit);
  return [camera.width, camera.height].some(isPast);
}
