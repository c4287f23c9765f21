// The key's entries for one layer: its colours, its symbols and its numbers.
/** @import { FieldName, Icon, Language, Layer, Ramp, Scene } from "#viewer/scene.js" */
import { toRgb } from "#viewer/colours.js";
import { element } from "#viewer/dom.js";
import { iconAsSvg } from "#viewer/icons.js";
import { rounded } from "#viewer/numbers.js";
import { pixelAt } from "#viewer/ramps.js";
import { hasNumberedStops } from "#viewer/routes.js";
import { PHRASES } from "#viewer/words.js";

/** How many colours make up each bar. */
const BAR_COLOURS = 9;
const LEGEND_DIGITS = 4;

/** @type {Icon} */
const NUMBERED_STOP = [
  { kind: "disc", points: [[0, 0]], size: 46, colour: "person0" },
  { kind: "text", points: [[0, 0]], size: 80, colour: "paper", text: "n" },
];

/**
 * @param {number} offset From the tile's middle, down and right.
 * @returns {Icon}
 */
function numberedTile(offset) {
  return [
    { kind: "polygon", points: [[-50, -50], [50, -50], [50, 50], [-50, 50]], size: 0, colour: "grid" },
    { kind: "text", points: [[offset, offset]], size: 76, colour: "text", text: "n" },
  ];
}
const NUMBER_IN_MIDDLE = numberedTile(0);
const NUMBER_IN_CORNER = numberedTile(-20);

/**
 * The part of a ramp between two positions.
 * @param {Ramp} ramp
 * @param {number} from
 * @param {number} to
 */
function bar(ramp, from, to) {
  const colours = Array.from({ length: BAR_COLOURS }, (_, index) => {
    const position = from + ((to - from) * index) / (BAR_COLOURS - 1);
    return `rgb(${toRgb(pixelAt(ramp, position))})`;
  });
  const made = element("span", from === to ? "bar swatch" : "bar");
  made.style.background = `linear-gradient(to right, ${colours})`;
  return made;
}

/**
 * For each ramp: its label, and its stops with a bar between each two.
 * @param {Scene} scene
 * @param {FieldName} name
 * @param {Language} language
 */
function rampEntries(scene, name, language) {
  const isTime = name === "deadline" || name === "spare";
  const digits = isTime ? scene.data.clock.digits : LEGEND_DIGITS;
  return scene.rampsOf(name).map((ramp) => {
    const label = ramp.label[language] || PHRASES[language].layers[name];
    const entry = element("li", "ramp", element("span", "label", label));
    const stops = [...new Set(ramp.stops)];
    const bars = stops.length - 1;
    if (bars < 1) entry.append(bar(ramp, 0, 0));
    stops.forEach((stop, index) => {
      if (index > 0) entry.append(bar(ramp, (index - 1) / bars, index / bars));
      entry.append(element("span", "stop", rounded(stop, digits)));
    });
    return entry;
  });
}

/**
 * What the number in a tile's corner and the one on the route stand for.
 * @param {Scene} scene
 * @param {Layer} layer
 * @param {Language} language
 */
function numberEntries(scene, layer, language) {
  const { isField, countsCost, clock } = scene.data;
  const phrases = PHRASES[language];
  const entries = [];
  const name = scene.numberedField(layer);
  if (name) {
    const icon = iconAsSvg(isField ? NUMBER_IN_MIDDLE : NUMBER_IN_CORNER);
    entries.push(element("li", "tile-number", icon, phrases.meanings[name]));
  }
  if (hasNumberedStops(scene)) {
    const meaning = countsCost || clock.start > 0 ? phrases.arrivalTime : phrases.moveNumber;
    entries.push(element("li", "route-number", iconAsSvg(NUMBERED_STOP), meaning));
  }
  return entries;
}

/**
 * @param {Scene} scene
 * @param {Layer} layer
 * @param {Language} language
 */
export function keyEntries(scene, layer, language) {
  const { key, scale, hidesBarriers } = scene.data;
  const entries = layer === "replay" ? [] : rampEntries(scene, layer, language);
  for (const { icon, label, isGround } of key) {
    if (layer === "replay" || !isGround) entries.push(element("li", "symbol", iconAsSvg(icon), label[language]));
  }
  entries.push(...numberEntries(scene, layer, language));
  if (scale > 1) entries.push(element("li", "scale", PHRASES[language].scaled(scale)));
  if (hidesBarriers) entries.push(element("li", "scale", PHRASES[language].barriersLeftOut));
  return entries;
}
