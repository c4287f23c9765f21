// The choice of what to paint.
import { svgElement } from "#viewer/dom.js";
import { byId, make } from "../dom.js";
import { toast } from "../toast.js";
import { words } from "../words.js";
import { DOOR, FLOOR, GOAL, PLAIN_COST, SOURCE, START, WALL } from "./sheet.js";

const SQUARE = "M2 2h20v20H2z";

/** An icon is paths, each with its colour. `pan` paints nothing, and lets one finger pan. */
const TOOLS = [
  { name: "wall", label: words("Wall", "벽"), kind: WALL, icon: [[SQUARE, "wall"]] },
  { name: "door", label: words("Door", "문"), kind: DOOR, icon: [[SQUARE, "door"], ["M6 5h2v14H6zM11 5h2v14h-2zM16 5h2v14h-2z", "accent"]] },
  { name: "cost", label: words("Cost", "비용"), kind: FLOOR, icon: [[SQUARE, "cost2"], ["M12 2h10v10H12zM2 12h10v10H2z", "cost5"]] },
  { name: "source", label: words("Water", "물"), kind: SOURCE, icon: [["M12 3l10 17H2z", "source"]] },
  { name: "start", label: words("Start", "출발점"), kind: START, icon: [["M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z", "person0"], ["M12 7a5 5 0 1 0 0 10 5 5 0 0 0 0-10z", "paper"]] },
  { name: "goal", label: words("Goal", "도착점"), kind: GOAL, icon: [["M12 0l3.6 7.6L24 8.7l-6.2 5.9 1.6 8.4-7.4-4-7.4 4 1.6-8.4L0 8.7l8.4-1.1z", "accent"], ["M12 3.5l2.6 5.5 6.1.8-4.5 4.3 1.2 6.1-5.4-2.9-5.4 2.9 1.2-6.1-4.5-4.3 6.1-.8z", "goal"]] },
  { name: "erase", label: words("Erase", "지우개"), kind: FLOOR, icon: [[SQUARE, "grid"], ["M4 4h16v16H4z", "floor"]] },
  { name: "pan", label: words("Pan", "화면 이동"), kind: null, icon: [["M12 1l4 5h-3v5h5V8l5 4-5 4v-3h-5v5h3l-4 5-4-5h3v-5H6v3l-5-4 5-4v3h5V6H8z", "wall"]] },
];

const cost = byId("cost", HTMLInputElement);
let chosen = TOOLS[0];

/** @param {string[][]} paths */
function iconOf(paths) {
  const shapes = paths.map(([outline, colour]) => svgElement("path", { d: outline, fill: `var(--${colour})` }));
  return svgElement("svg", { viewBox: "0 0 24 24" }, ...shapes);
}

/** @param {() => void} onChange */
export function buildTools(onChange) {
  for (const tool of TOOLS) {
    const radio = make("input", { type: "radio", name: "tool", value: tool.name, checked: tool === chosen });
    radio.addEventListener("change", () => {
      chosen = tool;
      byId("cost-field", HTMLElement).hidden = tool.name !== "cost";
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

export const isBrushChosen = () => chosen.kind !== null;

/**
 * `null` if there is nothing to paint with.
 * @param {import("./rules.js").Rules} rules
 * @returns {import("./stroke.js").Paint | null}
 */
export function chosenPaint(rules) {
  const { kind, name } = chosen;
  if (kind === null) return null;
  if (rules.who === "rescue" && (name === "cost" || name === "source")) {
    toast(words("Water and costs count only for one runner.", "물과 비용은 한 사람이 갈 때만 적용됩니다."));
    return null;
  }
  if (name !== "cost") return { kind, cost: PLAIN_COST, erases: name === "erase" };
  if (cost.checkValidity()) return { kind, cost: cost.valueAsNumber };
  toast(words(`A cost is a number from ${cost.min} to ${cost.max}.`, `비용은 ${cost.min}부터 ${cost.max}까지의 수입니다.`));
  return null;
}
