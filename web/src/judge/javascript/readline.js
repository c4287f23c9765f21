/** @import { Stdin } from "./stdin.js" */

import { Emitter } from "./emitter.js";

/** What `readline.createInterface` gives. */
export class LineReader extends Emitter {
  #isClosed = false;
  #print;
  #prompt = "> ";
  /** @type {((line: string) => void) | null} */
  #asker = null;

  /**
   * @param {Stdin} stdin
   * @param {(text: string) => void} print Gets the prompts.
   */
  constructor(stdin, print) {
    super();
    this.#print = print;
    stdin.on("data", (chunk) => this.#handOut(String(chunk)));
    stdin.on("end", () => this.close());
  }

  /**
   * It serves both `readline` and `readline/promises`.
   * @param {string} prompt
   * @param {(line: string) => void} [callback]
   */
  question(prompt, callback) {
    this.#print(prompt);
    if (callback) {
      this.#asker = callback;
      return undefined;
    }
    return new Promise((resolve) => {
      this.#asker = resolve;
    });
  }

  /** @param {string} prompt */
  setPrompt(prompt) {
    this.#prompt = prompt;
  }

  prompt() {
    this.#print(this.#prompt);
  }

  /** The input comes as one chunk, so there is nothing to hold back. */
  pause() {
    return this;
  }

  resume() {
    return this;
  }

  close() {
    if (!this.#isClosed) {
      this.#isClosed = true;
      this.emit("close");
    }
  }

  [Symbol.asyncIterator]() {
    /** @type {string[]} */
    const lines = [];
    this.on("line", (line) => lines.push(line));
    const closed = new Promise((resolve) => this.once("close", resolve));
    return (async function* () {
      await closed;
      yield* lines;
    })();
  }

  /**
   * As in Node.js, closing the reader does not hold back the lines that it has already read.
   * @param {string} text
   */
  #handOut(text) {
    for (const line of text.replace(/\n$/, "").split("\n")) {
      const asker = this.#asker;
      this.#asker = null;
      if (asker) {
        asker(line);
      } else {
        this.emit("line", line);
      }
    }
  }
}
