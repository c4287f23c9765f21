// Buttons, keys and the clock.
/* global replay, element, timeAt, rounded, describeTile, describeTime, legendOf, Painter, View */

/** In milliseconds. A long replay skips ticks to keep to the first. */
const DURATION = 12000;
const SLOWEST_TICK = 400;

const { clock } = replay;
const canvas = element("board", HTMLCanvasElement);
const time = element("time", HTMLInputElement);
const layer = element("layer", HTMLSelectElement);
const painter = new Painter(canvas);
const view = new View(canvas, draw, (row, col) => say("readout", describeTile(row, col)));

/** While playing: the time at which tick 0 was shown. @type {number | null} */
let epoch = null;
const pace = Math.min(SLOWEST_TICK, DURATION / Math.max(1, clock.lastTick));

/**
 * @param {string} id
 * @param {string} text
 */
function say(id, text) {
  element(id, HTMLElement).textContent = text;
}

function draw() {
  const now = timeAt(time.valueAsNumber);
  const name = /** @type {FieldName | ""} */ (layer.value);
  say("tick", `${clock.noun} ${rounded(now, clock.digits)} of ${rounded(clock.end, clock.digits)}`);
  say("status", describeTime(now));
  say("play", epoch === null ? "Play" : "Pause");
  element("legend", HTMLElement).replaceChildren(...(name ? legendOf(name) : []));
  painter.paint(view.camera, now, name);
}

/** @param {number} tick */
function pauseAt(tick) {
  epoch = null;
  time.valueAsNumber = tick;
  draw();
}

function advance() {
  if (epoch === null) return;
  const tick = Math.floor((performance.now() - epoch) / pace);
  if (tick >= clock.lastTick) return pauseAt(clock.lastTick);
  if (tick !== time.valueAsNumber) {
    time.valueAsNumber = tick;
    draw();
  }
  requestAnimationFrame(advance);
}

function playOrPause() {
  if (epoch !== null) return pauseAt(time.valueAsNumber);
  epoch = performance.now() - (time.valueAsNumber % Math.max(1, clock.lastTick)) * pace;
  advance();
  draw();
}

function nextLayer() {
  const options = [...layer.options].filter((option) => !option.disabled);
  options[(options.findIndex((option) => option.selected) + 1) % options.length].selected = true;
  draw();
}

/** @param {boolean} [isDark] */
function setTheme(isDark) {
  say("theme", document.documentElement.classList.toggle("dark", isDark) ? "Light" : "Dark");
  draw();
}

/** Each action's button, if it has one, and keys. @type {[string, string[], () => void][]} */
const actions = [
  ["play", [" "], playOrPause],
  ["back", ["ArrowLeft"], () => pauseAt(time.valueAsNumber - 1)],
  ["step", ["ArrowRight"], () => pauseAt(time.valueAsNumber + 1)],
  ["", ["Home"], () => pauseAt(0)],
  ["", ["End"], () => pauseAt(clock.lastTick)],
  ["", ["KeyL"], nextLayer],
  ["zoom-in", ["+", "="], () => view.zoom(1.5)],
  ["zoom-out", ["-"], () => view.zoom(1 / 1.5)],
  ["fit", ["0"], () => view.fit()],
  ["theme", ["KeyT"], () => setTheme()],
];

for (const [id, , act] of actions) {
  if (id) element(id, HTMLButtonElement).addEventListener("click", act);
}
addEventListener("keydown", (event) => {
  const action = actions.find(([, keys]) => keys.includes(event.key) || keys.includes(event.code));
  // A focused button keeps its space, as keyboard users expect.
  const isTaken = event.key === " " && (event.target instanceof HTMLButtonElement || event.target === layer);
  if (!action || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action[2]();
});
time.addEventListener("input", () => pauseAt(time.valueAsNumber));
layer.addEventListener("change", draw);

for (const option of [...layer.options]) {
  option.disabled = option.value !== "" && !replay.fields[/** @type {FieldName} */ (option.value)];
  if (option.disabled && "optional" in option.dataset) option.remove();
}
if (replay.firstLayer && replay.fields[replay.firstLayer]) layer.value = replay.firstLayer;
time.max = String(clock.lastTick);
time.valueAsNumber = clock.lastTick;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
prefersDark.addEventListener("change", () => setTheme(prefersDark.matches));
setTheme(prefersDark.matches);
