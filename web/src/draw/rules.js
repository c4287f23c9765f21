// A drawing's rules, and their form. The engine declares the controls, and says which of them fit.
import DECLARED from "../../generated/controls.json";
import { byId, make } from "../dom.js";
import { say, words } from "../words.js";

/**
 * @typedef {import("../words.js").Words} Words
 * @typedef {Record<string, string>} Rules Those whose values are not the usual ones.
 * @typedef {object} Control As `controls.rs` writes it.
 * @property {string} name
 * @property {Words} label
 * @property {string} usual
 * @property {"number" | "text" | "one-of" | "some-of"} kind
 * @property {[string, Words][]} [choices]
 */

const CONTROLS = /** @type {Control[]} */ (/** @type {unknown} */ (DECLARED));
/** Stands for what was typed as a number but is none, which a browser does not tell. */
const NO_NUMBER = "?";

const form = byId("rules", HTMLFormElement);

/** @param {Control} control */
function singleField({ name, label, usual, kind, choices, ...attributes }) {
  const input = choices
    ? make("select", { name }, ...choices.map(([value, text]) => make("option", { value }, text)))
    : make("input", { name, type: kind, spellcheck: false, autocapitalize: "off", ...attributes });
  return {
    root: make("label", { className: "field" }, label, input),
    read: () => (input.validity.badInput ? NO_NUMBER : input.value.trim() || usual),
    write: (/** @type {string} */ value) => (input.value = value),
  };
}

/** @param {Control} control */
function boxesField({ name, label, choices = [] }) {
  const boxes = choices.map(([value]) => make("input", { type: "checkbox", name, value }));
  const labels = choices.map(([, text], index) => make("label", { className: "row" }, boxes[index], text));
  return {
    root: make("fieldset", { className: "field" }, make("legend", {}, label), make("div", { className: "row" }, ...labels)),
    read: () => boxes.flatMap(({ checked, value }) => (checked ? [value] : [])).join(),
    write: (/** @type {string} */ value) => boxes.forEach((box) => (box.checked = value.split(",").includes(box.value))),
  };
}

const fields = CONTROLS.map((control) => ({ ...control, ...(control.kind === "some-of" ? boxesField(control) : singleField(control)) }));
form.append(...fields.map(({ root }) => root));

/** @param {(name: string, value: string) => void} listener */
export function onRulesChange(listener) {
  form.addEventListener("submit", (event) => event.preventDefault());
  for (const { name, root, read } of fields) root.addEventListener("input", () => listener(name, read()));
}

/** @param {Rules} rules */
export function setRules(rules) {
  for (const { name, usual, write } of fields) write(rules[name] ?? usual);
}

/**
 * Hides the controls that do not go with the rest, or if they hold a value, says that it is set aside.
 * @param {Rules} rules
 * @param {string[]} unfit
 */
export function fitForm(rules, unfit) {
  for (const { name, root } of fields) {
    root.hidden = unfit.includes(name) && !(name in rules) && !root.contains(document.activeElement);
    root.classList.toggle("is-set-aside", unfit.includes(name));
  }
  const labels = fields.filter(({ name }) => unfit.includes(name) && name in rules).map(({ label }) => label);
  const note = byId("set-aside", HTMLElement);
  note.hidden = labels.length === 0;
  say(note, words(
    `Set aside, as the map or another rule excludes it: ${labels.map(({ english }) => `“${english}”`).join(", ")}.`,
    `지도나 다른 규칙과 맞지 않아 적용하지 않은 규칙: ${labels.map(({ korean }) => `‘${korean}’`).join(", ")}`,
  ));
  byId("rescue-note", HTMLElement).hidden = !isRescue(rules);
}

/** @param {Rules} rules */
export const isRescue = (rules) => rules.who === "rescue";

/**
 * The nearest rules under which costs count.
 * @param {Rules} rules
 */
export const countingCosts = (rules) => significant({ ...rules, who: "runner", minimize: "cost" });

/**
 * Those that the form has, in its order, and whose values are not the usual ones.
 * @param {Rules} some
 * @returns {Rules}
 */
export function significant(some) {
  const given = CONTROLS.filter(({ name, usual }) => (some[name] || usual) !== usual);
  return Object.fromEntries(given.map(({ name }) => [name, some[name]]));
}

/** @param {string} name */
export const isRule = (name) => CONTROLS.some((control) => control.name === name);

/**
 * Whether each is among its control's choices, where that has some.
 * @param {Rules} rules
 */
export function areOffered(rules) {
  return CONTROLS.every(({ name, kind, choices }) => {
    if (!choices || !(name in rules)) return true;
    const values = kind === "some-of" ? rules[name].split(",") : [rules[name]];
    return values.every((value) => choices.some(([known]) => known === value));
  });
}
