// The buttons, the slider and the list of layers.
/** @import { Actions } from "#viewer/keyboard.js" */
/** @import { Playback } from "#viewer/playback.js" */
/** @import { Layer, Scene } from "#viewer/scene.js" */
/** @import { Phrases } from "#viewer/words.js" */
import { describeClock } from "#viewer/describe.js";
import { element, setText, svgElement } from "#viewer/dom.js";
import { wasFocusedByClick } from "#viewer/keyboard.js";

/** In a square of side 16. */
const OUTLINES = {
  back: "M10 3.5 5.5 8 10 12.5",
  step: "M6 3.5 10.5 8 6 12.5",
  play: "M5 3v10l8-5z",
  pause: "M4.5 3.5h1.5v9H4.5zM10 3.5h1.5v9H10z",
  zoomOut: "M3.5 8h9",
  zoomIn: "M3.5 8h9M8 3.5v9",
  fit: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
};

/**
 * @param {string} className
 * @param {string} outline
 * @param {() => void} action
 */
function button(className, outline, action) {
  const path = svgElement("path", { d: outline });
  const made = element("button", className, svgElement("svg", { viewBox: "0 0 16 16", "aria-hidden": "true" }, path));
  made.type = "button";
  made.addEventListener("click", () => action());
  return made;
}

/**
 * @param {HTMLElement} control
 * @param {string} name
 */
function label(control, name) {
  control.title = name;
  control.ariaLabel = name;
}

export class Controls {
  #back;
  #play;
  #step;
  #zoomOut;
  #zoomIn;
  #fit;
  #slider = element("input", "time");
  #counter = element("span", "tick");
  #layers = element("select", "layer");

  /** @param {Actions} actions */
  constructor(actions) {
    this.#back = button("back", OUTLINES.back, actions.back);
    this.#play = button("play", OUTLINES.play, actions.playOrPause);
    this.#step = button("step", OUTLINES.step, actions.step);
    this.#zoomOut = button("zoom-out", OUTLINES.zoomOut, actions.zoomOut);
    this.#zoomIn = button("zoom-in", OUTLINES.zoomIn, actions.zoomIn);
    this.#fit = button("fit", OUTLINES.fit, actions.fit);
    this.#slider.type = "range";
    this.#slider.addEventListener("input", () => actions.seek(this.#slider.valueAsNumber));
    this.#layers.addEventListener("change", () => {
      actions.chooseLayer(this.#layers.selectedIndex);
      // A list that kept the focus would keep Space too.
      if (wasFocusedByClick()) this.#layers.blur();
    });
    const transport = element("div", "transport", this.#back, this.#play, this.#step);
    const timeline = element("div", "timeline", this.#slider, this.#counter);
    const zoom = element("div", "zoom", this.#zoomOut, this.#zoomIn, this.#fit);
    this.root = element("div", "controls", transport, timeline, this.#layers, zoom);
  }

  /** @param {Phrases} phrases */
  showNames(phrases) {
    label(this.#back, phrases.back);
    label(this.#play, phrases.playHint);
    label(this.#step, phrases.step);
    label(this.#zoomOut, phrases.zoomOut);
    label(this.#zoomIn, phrases.zoomIn);
    label(this.#fit, phrases.fit);
    label(this.#layers, phrases.layer);
    this.#slider.ariaLabel = phrases.time;
  }

  /**
   * @param {Scene} scene
   * @param {Layer} layer
   * @param {Phrases} phrases
   */
  showScene(scene, layer, phrases) {
    const { isField, clock } = scene.data;
    const names = scene.layers.map((name) => phrases.layers[name]);
    if (this.#layers.textContent !== names.join("")) {
      this.#layers.replaceChildren(...scene.layers.map((name, index) => new Option(names[index], name)));
    }
    this.#layers.value = layer;
    this.#layers.disabled = scene.layers.length < 2;
    this.root.classList.toggle("still", isField);
    for (const control of [this.#back, this.#play, this.#step, this.#slider]) control.disabled = clock.lastTick === 0;
    this.#slider.max = String(clock.lastTick);
  }

  /**
   * @param {Scene} scene
   * @param {Playback} playback
   * @param {Phrases} phrases
   */
  showTick(scene, { tick, isPlaying }, phrases) {
    const counter = describeClock(scene, scene.timeAt(tick), phrases);
    setText(this.#counter, counter);
    this.#slider.valueAsNumber = tick;
    this.#slider.ariaValueText = counter;
    this.#play.ariaLabel = isPlaying ? phrases.pause : phrases.play;
    this.#play.querySelector("path")?.setAttribute("d", isPlaying ? OUTLINES.pause : OUTLINES.play);
  }
}
