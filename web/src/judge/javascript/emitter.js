/** @typedef {(...values: any[]) => void} Listener */

/** As much of Node.js's EventEmitter as reading an input needs. */
export class Emitter {
  /** @type {Map<string, Listener[]>} */
  #listeners = new Map();

  /** @type {(name: string, listener: Listener) => this} */
  on(name, listener) {
    this.#listeners.set(name, [...this.#listenersOf(name), listener]);
    return this;
  }

  /** @type {(name: string, listener: Listener) => this} */
  addListener(name, listener) {
    return this.on(name, listener);
  }

  /** @type {(name: string, listener: Listener) => this} */
  once(name, listener) {
    /** @type {Listener} */
    const listenOnce = (...values) => {
      this.off(name, listenOnce);
      listener(...values);
    };
    return this.on(name, listenOnce);
  }

  /** @type {(name: string, listener: Listener) => this} */
  off(name, listener) {
    const others = this.#listenersOf(name).filter((other) => other !== listener);
    this.#listeners.set(name, others);
    return this;
  }

  /** @type {(name: string, listener: Listener) => this} */
  removeListener(name, listener) {
    return this.off(name, listener);
  }

  /** @param {string} [name] */
  removeAllListeners(name) {
    if (name) {
      this.#listeners.delete(name);
    } else {
      this.#listeners.clear();
    }
    return this;
  }

  /** @type {(name: string, ...values: unknown[]) => void} */
  emit(name, ...values) {
    for (const listener of this.#listenersOf(name)) {
      listener.apply(this, values);
    }
  }

  /** @param {string} name */
  #listenersOf(name) {
    return this.#listeners.get(name) ?? [];
  }
}
