// The choice of what to paint.
import { svgElement } from "#viewer/dom.js";
import { byId, make } from "../dom.js";
import { toast } from "../toast.js";
import { words } from "../words.js";
import { isRescue } from "./rules.js";
import { DOOR, FIRST_KEY, FIRST_LOCK, FLOOR, GOAL, KEY_LETTERS, PLAIN_COST, SOURCE, START, WALL } from "./sheet.js";
import { closing, linking, oneWay, thinWalls } from "./trace.js";

/**
 * @typedef {import("../words.js").Words} Words
 * @typedef {import("./stroke.js").Paint | import("./trace.js").Edit} Brush
 * @typedef {object} Tool
 * @property {string} name
 * @property {Words} label
 * @property {string[][]} icon Paths, each with its colour.
 * @property {() => Brush} [brush] With none, it lets one finger pan.
 * @property {string} [settings] The id of its own controls.
 * @property {Words} [hint] For a stroke that makes nothing.
 * @property {boolean} [needsRunner]
 */

const SQUARE = "M2 2h20v20H2z";
const CROSS_A_SIDE = words("Drag from a cell into the next, across the side between them.", "한 칸에서 옆 칸으로, 두 칸 사이의 변을 가로질러 끄세요.");

const cost = byId("cost", HTMLInputElement);
const keyKind = byId("key-kind", HTMLSelectElement);
const closedFrom = byId("closed-from", HTMLInputElement);
const closedUntil = byId("closed-until", HTMLInputElement);

/** @param {number} kind */
const plain = (kind) => ({ kind, cost: PLAIN_COST });
/** @param {HTMLInputElement} input */
const numberIn = (input) => (input.value ? input.valueAsNumber : null);

/** @type {Tool[]} */
const TOOLS = [
  { name: "wall", label: words("Wall", "벽"), brush: () => plain(WALL), icon: [[SQUARE, "wall"]] },
  { name: "door", label: words("Door", "문"), brush: () => plain(DOOR), icon: [[SQUARE, "door"], ["M6 5h2v14H6zM11 5h2v14h-2zM16 5h2v14h-2z", "accent"]] },
  {
    name: "cost", label: words("Cost", "비용"), settings: "cost-settings", needsRunner: true,
    brush: () => ({ kind: FLOOR, cost: cost.valueAsNumber }),
    icon: [[SQUARE, "cost2"], ["M12 2h10v10H12zM2 12h10v10H2z", "cost5"]],
  },
  { name: "source", label: words("Water", "물"), needsRunner: true, brush: () => plain(SOURCE), icon: [["M12 3l10 17H2z", "source"]] },
  { name: "start", label: words("Start", "출발점"), brush: () => plain(START), icon: [["M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z", "person0"], ["M12 7a5 5 0 1 0 0 10 5 5 0 0 0 0-10z", "paper"]] },
  { name: "goal", label: words("Goal", "도착점"), brush: () => plain(GOAL), icon: [["M12 0l3.6 7.6L24 8.7l-6.2 5.9 1.6 8.4-7.4-4-7.4 4 1.6-8.4L0 8.7l8.4-1.1z", "accent"], ["M12 3.5l2.6 5.5 6.1.8-4.5 4.3 1.2 6.1-5.4-2.9-5.4 2.9 1.2-6.1-4.5-4.3 6.1-.8z", "goal"]] },
  {
    name: "key", label: words("Key", "열쇠"), settings: "key-settings", needsRunner: true,
    brush: () => plain(FIRST_KEY + keyKind.selectedIndex),
    icon: [["M7 6a6 6 0 1 0 0 12A6 6 0 0 0 7 6z", "person2"], ["M12 10.5h11V17h-2.5v-4H19v3h-2.5v-3H12z", "person2"], ["M7 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4z", "paper"]],
  },
  {
    name: "lock", label: words("Lock", "자물쇠"), settings: "key-settings", needsRunner: true,
    brush: () => plain(FIRST_LOCK + keyKind.selectedIndex),
    icon: [["M4 10h2V8a6 6 0 0 1 12 0v2h2v12H4z", "person2"], ["M9 10V8a3 3 0 0 1 6 0v2z", "paper"]],
  },
  {
    name: "link", label: words("Link", "통로"), settings: "link-settings", needsRunner: true,
    brush: () => linking(numberIn(byId("link-cost", HTMLInputElement)), byId("two-way", HTMLInputElement).checked),
    hint: words("Drag from the link's start to its end. Neither may be a wall.", "통로의 입구에서 출구까지 끄세요. 벽에는 놓을 수 없습니다."),
    icon: [["M6 12a5 5 0 1 0 0 10 5 5 0 0 0 0-10zM18 1l5 5-5 5-5-5zM10 11l2-2 2 2-2 2z", "person5"], ["M6 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM18 4l2 2-2 2-2-2z", "paper"]],
  },
  { name: "one-way", label: words("One way", "일방통행"), needsRunner: true, brush: () => oneWay, hint: CROSS_A_SIDE, icon: [["M7 2h2v4l9 6-9 6v4H7z", "text"]] },
  { name: "thin-wall", label: words("Thin wall", "얇은 벽"), needsRunner: true, brush: () => thinWalls, hint: CROSS_A_SIDE, icon: [[SQUARE, "grid"], ["M10 2h4v20h-4z", "wall"]] },
  {
    name: "closure", label: words("Closure", "닫힘"), settings: "closure-settings", needsRunner: true,
    brush: () => closing(closedFrom.valueAsNumber, numberIn(closedUntil)),
    icon: [[SQUARE, "shut"], ["M6 10h12v4H6z", "paper"]],
  },
  { name: "erase", label: words("Erase", "지우개"), brush: () => ({ ...plain(FLOOR), erases: true }), icon: [[SQUARE, "grid"], ["M4 4h16v16H4z", "floor"]] },
  { name: "pan", label: words("Pan", "화면 이동"), icon: [["M12 1l4 5h-3v5h5V8l5 4-5 4v-3h-5v5h3l-4 5-4-5h3v-5H6v3l-5-4 5-4v3h5V6H8z", "wall"]] },
];

let chosen = TOOLS[0];

/** @param {string[][]} paths */
function iconOf(paths) {
  const shapes = paths.map(([outline, colour]) => svgElement("path", { d: outline, fill: `var(--${colour})` }));
  return svgElement("svg", { viewBox: "0 0 24 24" }, ...shapes);
}

/** @param {() => void} onChange */
export function buildTools(onChange) {
  keyKind.append(...[...KEY_LETTERS].map((letter) => make("option", { value: letter }, `${letter} · ${letter.toUpperCase()}`)));
  for (const tool of TOOLS) {
    const radio = make("input", { type: "radio", name: "tool", value: tool.name, checked: tool === chosen });
    radio.addEventListener("change", () => {
      chosen = tool;
      for (const { settings } of TOOLS) {
        if (settings) byId(settings, HTMLElement).hidden = settings !== tool.settings;
      }
      onChange();
    });
    radio.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      byId("viewer", HTMLElement).querySelector("canvas")?.focus();
    });
    byId("tools", HTMLElement).append(make("label", {}, radio, iconOf(tool.icon), tool.label));
  }
}

export const chosenTool = () => chosen;

/**
 * `null` if there is nothing to paint with.
 * @param {import("./rules.js").Rules} rules
 */
export function chosenBrush(rules) {
  const objection = objectionTo(chosen, rules);
  if (objection) toast(objection);
  return (!objection && chosen.brush?.()) || null;
}

/**
 * @param {Tool} tool
 * @param {import("./rules.js").Rules} rules
 */
function objectionTo({ name, label, settings, needsRunner }, rules) {
  if (needsRunner && isRescue(rules)) {
    return words(`“${label.english}” counts only for one runner.`, `‘${label.korean}’ 도구는 한 사람이 갈 때만 쓸 수 있습니다.`);
  }
  const wrong = settings && byId(settings, HTMLElement).querySelector("input:invalid");
  if (wrong instanceof HTMLInputElement) {
    const noun = name === "closure" ? words("A time", "시각") : words("A cost", "비용");
    return words(`${noun.english} is a number from ${wrong.min} to ${wrong.max}.`, `${noun.korean}은 ${wrong.min}부터 ${wrong.max}까지의 수입니다.`);
  }
  if (name === "closure" && closedUntil.valueAsNumber <= closedFrom.valueAsNumber) {
    return words("A closure has to end after it begins.", "열리는 시각은 닫히는 시각보다 뒤여야 합니다.");
  }
  return null;
}
