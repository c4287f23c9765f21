// Draws the scene's icons, on the canvas and as SVG for the key.
/** @import { Frame } from "#viewer/frame.js" */
/** @import { Icon, Pair, Primitive } from "#viewer/scene.js" */
import { svgElement } from "#viewer/dom.js";

const ICON_SIDE = 100;
/** A text's size counts its whole line, of which the font takes this much. */
const FONT_SHARE = 0.75;
export const FONT_FAMILY = "system-ui, sans-serif";

/**
 * @param {Frame} frame
 * @param {Primitive} primitive
 */
export function drawPrimitive({ context, palette }, { kind, points, size, colour, text = "" }) {
  context.fillStyle = palette.css(colour);
  if (kind === "text") {
    context.font = `600 ${size * FONT_SHARE}px ${FONT_FAMILY}`;
    context.textAlign = "center";
    context.fillText(text, ...points[0]);
    return;
  }
  context.beginPath();
  if (kind === "disc") context.arc(...points[0], size, 0, 2 * Math.PI);
  else for (const point of points) context.lineTo(...point);
  if (kind === "polyline") {
    context.lineWidth = size;
    context.strokeStyle = palette.css(colour);
    context.stroke();
  } else {
    context.fill();
  }
}

/**
 * @param {Frame} frame
 * @param {Icon} icon
 * @param {Pair} at
 * @param {number} side In pixels.
 */
export function drawIcon(frame, icon, at, side = frame.camera.size) {
  const { context, camera } = frame;
  const centre = camera.centreOf(at);
  if (!camera.sees(centre)) return;
  context.save();
  context.translate(...centre);
  context.scale(side / ICON_SIDE, side / ICON_SIDE);
  for (const primitive of icon) drawPrimitive(frame, primitive);
  context.restore();
}

/** @param {Primitive} primitive */
function primitiveAsSvg({ kind, points, size, colour, text = "" }) {
  const paint = `var(--${colour})`;
  const [x, y] = points[0];
  switch (kind) {
    case "polygon":
      return svgElement("polygon", { points: points.join(" "), fill: paint });
    case "polyline":
      return svgElement("polyline", { points: points.join(" "), fill: "none", stroke: paint, "stroke-width": size });
    case "disc":
      return svgElement("circle", { cx: x, cy: y, r: size, fill: paint });
    case "text":
      return svgElement("text", { x, y, fill: paint, "font-size": size * FONT_SHARE }, text);
  }
}

/** @param {Icon} icon */
export function iconAsSvg(icon) {
  const viewBox = [-ICON_SIDE / 2, -ICON_SIDE / 2, ICON_SIDE, ICON_SIDE].join(" ");
  return svgElement("svg", { class: "icon", viewBox, "aria-hidden": "true" }, ...icon.map(primitiveAsSvg));
}
