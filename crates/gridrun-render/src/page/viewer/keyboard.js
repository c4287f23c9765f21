// The viewer's keys, which give way to whatever else on the page needs them.
/** @import { Cursor } from "#viewer/cursor.js" */
/** @import { Pair } from "#viewer/scene.js" */

/**
 * What the controls and the keys can do.
 * @typedef {object} Actions
 * @property {() => void} playOrPause
 * @property {() => void} back
 * @property {() => void} step
 * @property {(tick: number) => void} seek
 * @property {(index: number) => void} chooseLayer
 * @property {() => void} nextLayer
 * @property {() => void} zoomIn
 * @property {() => void} zoomOut
 * @property {() => void} fit
 * @property {(direction: Pair) => void} pan
 */

const TEXT_FIELDS = "textarea, select, input:not([type=range], [type=checkbox], [type=radio], [type=button])";
const PRESSED_BY_SPACE = "button, summary, input:not([type=range]), [role=button], [role=tab]";
const MOVED_BY_ARROWS = "input, [role=tab], [role=radio], [role=slider]";

/** Down and right. @type {Record<string, Pair | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** By their places, so that they work in a Korean layout too. @type {Record<string, Pair | undefined>} */
const PAN_KEYS = { KeyW: [-1, 0], KeyS: [1, 0], KeyA: [0, -1], KeyD: [0, 1] };

/** Of a page's viewers, the one that was last shown, pressed or focused. @type {HTMLElement | null} */
let activeRoot = null;
/** `:focus-visible` cannot tell this, as the very key in question turns it on. */
let isFocusFromClick = false;
addEventListener("pointerdown", () => (isFocusFromClick = true), { capture: true });
addEventListener("keydown", ({ key }) => (isFocusFromClick &&= key !== "Tab"), { capture: true });

export function wasFocusedByClick() {
  return isFocusFromClick;
}

/**
 * Whether a key is neither typed into something, nor part of another shortcut.
 * @param {KeyboardEvent} event
 */
export function isShortcut(event) {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return false;
  const [target] = event.composedPath();
  return !(target instanceof HTMLElement && (target.isContentEditable || target.matches(TEXT_FIELDS)));
}

/**
 * Whether the focused control has a use of its own for the key.
 * @param {KeyboardEvent} event
 */
function belongsToControl({ target, key }) {
  if (!(target instanceof Element)) return false;
  if (key === " ") return !isFocusFromClick && target.matches(PRESSED_BY_SPACE);
  const isMovement = key in ARROWS || key === "Home" || key === "End";
  return isMovement && target.matches(MOVED_BY_ARROWS);
}

/** @param {HTMLElement | null} root */
function isShown(root) {
  return root !== null && root.clientWidth > 0;
}

export class Keyboard {
  #root;
  #canvas;
  #cursor;
  #actions;
  #isPainting = false;
  /** By key, or by its place. @type {Record<string, (() => void) | undefined>} */
  #shortcuts;

  /**
   * @param {HTMLElement} root
   * @param {HTMLCanvasElement} canvas
   * @param {Cursor} cursor
   * @param {Actions} actions
   * @param {() => void} onChange
   */
  constructor(root, canvas, cursor, actions, onChange) {
    this.#root = root;
    this.#canvas = canvas;
    this.#cursor = cursor;
    this.#actions = actions;
    this.#shortcuts = {
      " ": actions.playOrPause,
      ",": actions.back,
      ".": actions.step,
      ArrowLeft: actions.back,
      ArrowRight: actions.step,
      Home: () => actions.seek(0),
      End: () => actions.seek(Infinity),
      KeyL: actions.nextLayer,
      "+": actions.zoomIn,
      "=": actions.zoomIn,
      "-": actions.zoomOut,
      0: actions.fit,
    };
    addEventListener("keydown", (event) => {
      const action = this.#isListening(event) && this.#actionOf(event);
      if (!action) return;
      event.preventDefault();
      action();
      onChange();
    });
    root.addEventListener("pointerdown", () => this.activate());
    root.addEventListener("focusin", () => this.activate());
    canvas.addEventListener("keyup", ({ key }) => key === "Shift" && this.#stopPainting());
    canvas.addEventListener("blur", () => this.#stopPainting());
  }

  /** Takes the keys from any other viewer on the page. */
  activate() {
    activeRoot = this.#root;
  }

  /** @param {KeyboardEvent} event */
  #isListening(event) {
    if (!isShown(this.#root) || !isShortcut(event) || belongsToControl(event)) return false;
    if (!isShown(activeRoot)) this.activate();
    const dialog = event.target instanceof Element && event.target.closest("dialog");
    return activeRoot === this.#root && (!dialog || dialog.contains(this.#root));
  }

  /** @param {KeyboardEvent} event */
  #actionOf(event) {
    const onCanvas = event.target === this.#canvas && this.#canvasActionOf(event);
    if (onCanvas) return onCanvas;
    const direction = PAN_KEYS[event.code];
    if (direction) return () => this.#actions.pan(direction);
    return this.#shortcuts[event.key] ?? this.#shortcuts[event.code];
  }

  /** @param {KeyboardEvent} event */
  #canvasActionOf({ key, shiftKey }) {
    const cursor = this.#cursor;
    const step = ARROWS[key];
    if (step && !shiftKey) return () => cursor.move(step);
    if (step) return () => (cursor.tool ? this.#paintTowards(step) : this.#actions.pan(step));
    if (key === "Enter" && cursor.tool) return () => this.#paintMarked();
    if (key === "Escape" && cursor.marked) return () => cursor.choose(null);
    return null;
  }

  #paintMarked() {
    if (!this.#cursor.marked) return this.#cursor.move([0, 0]);
    this.#cursor.beginStroke(this.#cursor.marked);
    this.#cursor.endStroke();
  }

  /**
   * All that is painted while Shift is held is one stroke.
   * @param {Pair} step
   */
  #paintTowards(step) {
    const cursor = this.#cursor;
    if (!cursor.marked) cursor.move([0, 0]);
    if (!cursor.isStroking) cursor.beginStroke(cursor.marked);
    this.#isPainting = true;
    cursor.move(step);
    cursor.extendStroke(cursor.marked);
  }

  #stopPainting() {
    if (this.#isPainting) this.#cursor.endStroke();
    this.#isPainting = false;
  }
}
