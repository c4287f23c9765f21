import { say } from "./words.js";

/** @typedef {import("./words.js").Words} Words */

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * The value of the button that closes it; empty for none.
 * @param {HTMLDialogElement} dialog
 */
export async function choiceIn(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((closed) => dialog.addEventListener("close", closed, { once: true }));
  return dialog.returnValue;
}

/**
 * Every child becomes text or a node, and never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string | Words)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  for (const child of children) {
    if (typeof child === "string" || child instanceof Node) {
      element.append(child);
    } else {
      // An option cannot hold a span, so lone words go on the element itself.
      say(children.length === 1 ? element : element.appendChild(document.createElement("span")), child);
    }
  }
  return element;
}
