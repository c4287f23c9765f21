// Runs a program under limits. Ending its worker is the only way to stop one that loops.

/** @import { Build, LanguageId, Run, RunRequest, RunnerNews, RunnerOrder } from "./types.js" */

import { errorOfWorker } from "./trouble.js";

export class Runner {
  #language;
  /** @type {Worker | null} */
  #worker = null;
  /** The worker's memory, or 0 if it has not grown since it was loaded. */
  #grownBytes = 0;
  #mostBytes = Infinity;
  /**
   * Whoever waits for the worker's next answer.
   * @type {{ resolve(news: RunnerNews): void, reject(error: Error): void } | null}
   */
  #waiter = null;

  /** @param {LanguageId} language */
  constructor(language) {
    this.#language = language;
  }

  /**
   * @param {string} source
   * @returns {Promise<Build>}
   */
  async build(source) {
    await this.#load();
    const news = await this.#ask({ kind: "build", source });
    if (news.kind !== "built") {
      throw new Error("the program was not built");
    }
    return news.build;
  }

  /**
   * @param {string} code
   * @param {RunRequest} request
   * @returns {Promise<Run>}
   */
  async run(code, request) {
    await this.#load();
    const start = performance.now();
    /** @param {Run["ending"]} ending */
    const stopAs = (ending) => {
      const milliseconds = performance.now() - start;
      const run = { ending, status: "", milliseconds, bytes: this.#grownBytes, stdout: "", stderr: "" };
      return /** @type {const} */ ({ kind: "ran", run, isReusable: false });
    };

    this.#mostBytes = request.mostBytes;
    const timer = setTimeout(() => this.#hear(stopAs("time-limit")), request.mostMilliseconds);
    const news = await this.#ask({ kind: "run", code, request }).finally(() => clearTimeout(timer));
    const { run, isReusable } = news.kind === "ran" ? news : stopAs("memory-limit");
    if (!isReusable) {
      this.#endWorker();
    }
    return run;
  }

  /** Ends any work. Memory never shrinks, so a worker that has grown would blame the next program. */
  release() {
    if (this.#waiter || this.#grownBytes > 0) {
      this.#endWorker();
    }
  }

  async #load() {
    if (this.#worker) {
      return;
    }
    this.#worker = new Worker(new URL("runner-worker.js", import.meta.url), { type: "module" });
    this.#worker.onmessage = (event) => this.#hear(event.data);
    this.#worker.onerror = (event) => this.#endWorker(errorOfWorker(event));
    await this.#ask({ kind: "load", language: this.#language });
  }

  /**
   * @param {RunnerOrder} order
   * @returns {Promise<RunnerNews>}
   */
  #ask(order) {
    return new Promise((resolve, reject) => {
      this.#waiter = { resolve, reject };
      this.#worker?.postMessage(order);
    });
  }

  /** @param {RunnerNews} news */
  #hear(news) {
    if (news.kind === "failed") {
      this.#endWorker(new Error(news.reason));
      return;
    }
    if (news.kind === "grew") {
      this.#grownBytes = news.bytes;
      if (news.bytes <= this.#mostBytes) {
        return;
      }
    }
    this.#waiter?.resolve(news);
    this.#waiter = null;
  }

  #endWorker(error = new Error("the run was stopped")) {
    this.#worker?.terminate();
    this.#worker = null;
    this.#grownBytes = 0;
    this.#mostBytes = Infinity;
    this.#waiter?.reject(error);
    this.#waiter = null;
  }
}
