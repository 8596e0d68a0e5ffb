// The page's end of the way to the engine's worker.

/** @import { EnginePort } from "./app.js" */

/** @implements {EnginePort} */
export class Engine {
  #module;
  #onNews;
  /** @type {Worker | undefined} */
  #worker;
  #busy = false;
  /** @type {(string | null)[]} Answers, or `null` for a death. */
  #news = [];

  /**
   * @param {WebAssembly.Module} module
   * @param {() => void} onNews
   */
  constructor(module, onNews) {
    this.#module = module;
    this.#onNews = onNews;
  }

  /** @param {string} question */
  ask(question) {
    this.cancel();
    this.#busy = true;
    try {
      this.#worker ??= this.#start();
      this.#worker.postMessage(question);
    } catch (error) {
      console.error(error);
      this.#died();
    }
  }

  /** A worker that is searching hears no message, so it is ended. */
  cancel() {
    if (this.#busy) this.#end();
    this.#news = [];
  }

  takeAnswer() {
    return this.#news.shift();
  }

  #start() {
    const worker = new Worker(new URL("engine-worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data: { answer, isLast } }) => {
      if (worker !== this.#worker) return;
      this.#busy = !isLast;
      this.#tell(answer);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      console.error(`The engine died: ${event.message ?? "it could not be loaded"}`);
      if (worker === this.#worker) this.#died();
    };
    // The module is compiled already, so a new worker starts in milliseconds.
    worker.postMessage(this.#module);
    return worker;
  }

  #died() {
    if (this.#busy) this.#tell(null);
    this.#end();
  }

  #end() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#busy = false;
  }

  /** @param {string | null} news */
  #tell(news) {
    this.#news.push(news);
    // The app may be in the middle of asking.
    queueMicrotask(this.#onNews);
  }
}
