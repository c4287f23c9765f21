// The colours of a layer's values, and the legend that explains them.
/* global replay, rounded */
/* exported blend, setToValue, legendOf */

/** How many colours make up each bar of a legend. */
const BAR_COLOURS = 9;
const LEGEND_DIGITS = 4;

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

/**
 * @param {number[]} colour
 * @param {Triple[]} ramp
 * @param {number} position From 0 to 1.
 */
function setToPosition(colour, ramp, position) {
  const place = position * (ramp.length - 1);
  const index = Math.min(Math.floor(place), ramp.length - 2);
  blend(colour, ramp[index], 1);
  blend(colour, ramp[index + 1], place - index);
}

/**
 * @param {number[]} colour
 * @param {Scale[]} scales
 * @param {number} value
 */
function setToValue(colour, scales, value) {
  const scale = scales.find(({ gradient }) => gradient.stops.some((stop) => stop >= value));
  const { stops, colours } = (scale ?? scales[scales.length - 1]).gradient;
  const above = stops.findIndex((stop) => stop >= value);
  if (above <= 0) return setToPosition(colour, colours, 0);
  const within = (value - stops[above - 1]) / (stops[above] - stops[above - 1]);
  setToPosition(colour, colours, (above - 1 + within) / (stops.length - 1));
}

/**
 * The part of a ramp between two positions.
 * @param {Triple[]} ramp
 * @param {number} from
 * @param {number} to
 */
function bar(ramp, from, to) {
  const colours = Array.from({ length: BAR_COLOURS }, (_, index) => {
    const colour = [0, 0, 0];
    setToPosition(colour, ramp, from + ((to - from) * index) / (BAR_COLOURS - 1));
    return `rgb(${colour})`;
  });
  const span = document.createElement("span");
  span.className = from === to ? "bar swatch" : "bar";
  span.style.background = `linear-gradient(to right, ${colours})`;
  return span;
}

/**
 * For each scale: its label, and its stops with a bar between each two.
 * @param {FieldName} layer
 */
function legendOf(layer) {
  const isTime = layer === "deadline" || layer === "spare";
  const digits = isTime ? replay.clock.digits : LEGEND_DIGITS;
  return (replay.fields[layer]?.scales ?? []).map(({ label, gradient: { stops, colours } }) => {
    const span = document.createElement("span");
    const bars = stops.length - 1;
    if (label) span.append(`${label} `);
    if (bars < 1) span.append(bar(colours, 0, 0));
    stops.forEach((stop, index) => {
      if (index > 0) span.append(bar(colours, (index - 1) / bars, index / bars));
      span.append(rounded(stop, digits));
    });
    return span;
  });
}
