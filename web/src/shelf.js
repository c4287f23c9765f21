// A tab's own work in storage. A link or an example that is edited never overwrites it.
import { make } from "./dom.js";
import { load, save } from "./store.js";
import { words } from "./words.js";

const MOST_EARLIER = 3;
/** A browser stores about 5 million characters, and the latest work has first call on them. */
const LONGEST_EARLIER = 200_000;

/** @template Work */
export class Shelf {
  #key;
  #row;
  #describe;
  #open;
  /** What the tab shows, as JSON. The next edit takes its place. */
  #shown = "";

  /**
   * @param {string} key
   * @param {HTMLElement} row It gets a button for each stored work that the tab does not show.
   * @param {{describe: (work: Work) => string | import("./words.js").Words, open: (work: Work) => void}} buttons
   */
  constructor(key, row, { describe, open }) {
    this.#key = key;
    this.#row = row;
    this.#describe = describe;
    this.#open = open;
  }

  /** @returns {Work | null} */
  get latest() {
    return load(this.#key, null);
  }

  /** @param {Work | null} work What the tab now shows, which may be anyone's. */
  setShown(work) {
    this.#shown = JSON.stringify(work);
    const buttons = this.#others().map((other) => make("button", { type: "button", onclick: () => this.#open(other) }, this.#describe(other)));
    this.#row.replaceChildren(make("span", { className: "hint" }, words("Your earlier work:", "이전 작업:")), ...buttons);
    this.#row.hidden = buttons.length === 0;
  }

  /** @param {Work} work What has become of the one that was shown. */
  keep(work) {
    const json = JSON.stringify(work);
    const earlier = this.#others().filter((other) => {
      const otherJson = JSON.stringify(other);
      return otherJson !== json && otherJson.length <= LONGEST_EARLIER;
    });
    save(this.#key, work);
    save(`${this.#key}-earlier`, earlier.slice(0, MOST_EARLIER));
    this.setShown(work);
  }

  #others() {
    /** @type {Work[]} */
    const earlier = load(`${this.#key}-earlier`, []);
    const all = this.latest ? [this.latest, ...earlier] : earlier;
    return all.filter((work) => JSON.stringify(work) !== this.#shown);
  }
}
