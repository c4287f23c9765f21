// Tiles and moments in words.
/** @import { Pair, Scene } from "#viewer/scene.js" */
/** @import { Phrases } from "#viewer/words.js" */
import { rounded } from "#viewer/numbers.js";
import { MARK_BITS, MARK_NAMES, WHOLE, lastStopAt, placeOf } from "#viewer/scene.js";

const READOUT_DIGITS = 6;

/**
 * @param {Scene} scene
 * @param {Pair} at
 * @param {Phrases} phrases
 */
export function nameOf(scene, at, phrases) {
  if (!scene.contains(at)) return phrases.outside;
  const { scale } = scene.data;
  const name = at.map((place) => place * scale).join();
  return scale > 1 ? phrases.near(name) : name;
}

/**
 * @param {Scene} scene
 * @param {number} tile
 * @param {Phrases} phrases
 */
function terrainOf(scene, tile, phrases) {
  const { scale, names } = scene.data;
  if (scale > 1) return phrases.wallShare(Math.round((100 * scene.walls[tile]) / WHOLE));
  if (scene.walls[tile] === WHOLE) return names.wall[phrases.language];
  const name = scene.doorRatios[tile] === WHOLE ? names.door : names.floor;
  return name[phrases.language];
}

/**
 * @param {Scene} scene
 * @param {Pair} at
 * @param {Phrases} phrases
 */
export function describeTile(scene, at, phrases) {
  const { clock, names } = scene.data;
  const tile = scene.indexOf(at);
  const parts = [nameOf(scene, at, phrases), terrainOf(scene, tile, phrases)];
  for (const name of MARK_NAMES) {
    if (scene.marks[tile] & MARK_BITS[name]) parts.push(names[name][phrases.language]);
  }
  const digits = Math.max(READOUT_DIGITS, clock.digits);
  for (const [name, values] of scene.fields) {
    if (Number.isNaN(values[tile])) continue;
    parts.push(`${phrases.values[name]} ${rounded(values[tile], digits)}`);
  }
  if (scene.spareTimes && scene.spareTimes[tile] <= clock.start) parts.push(phrases.trappedFromStart);
  return parts.join(" · ");
}

/**
 * @param {Scene} scene
 * @param {number} time
 * @param {Phrases} phrases
 */
export function describeClock({ data: { clock, countsCost } }, time, phrases) {
  const counter = countsCost ? phrases.timeCounter : phrases.tickCounter;
  return counter(rounded(time, clock.digits), rounded(clock.end, clock.digits));
}

/**
 * Where everyone is, and how many doors are open. With each value comes the most characters that
 * it has at any time.
 * @param {Scene} scene
 * @param {number} time
 * @param {Phrases} phrases
 */
export function describeMoment(scene, time, phrases) {
  const { rows, cols, doors, isRescue, names } = scene.data;
  const lastPlace = nameOf(scene, [rows - 1, cols - 1], phrases);
  const facts = scene.tracks.map((track) => ({
    label: isRescue ? names.people[track.person][phrases.language] : phrases.runner,
    value: nameOf(scene, placeOf(track, lastStopAt(track, time)), phrases),
    width: Math.max(lastPlace.length, phrases.outside.length),
  }));
  if (doors.length > 0) {
    const open = doors.filter((door) => door.time <= time);
    const label = names.openedDoors[phrases.language];
    facts.push({ label, value: String(open.length), width: String(doors.length).length });
  }
  return facts;
}
