// The page's end of the line to a worker.

/** @import { FromWorker, ToWorker } from "./messages.js" */
import { fetchTheRest } from "./download.js";
import { showProgress, showStop } from "./status.js";

export class GameWorker {
  #worker;
  #isFetching = false;
  /** @type {(message: FromWorker) => void} */
  onMessage = () => {};

  /** @param {string} script */
  constructor(script) {
    this.#worker = new Worker(new URL(script, import.meta.url), { type: "module" });
    this.#worker.onerror = (event) =>
      showStop(`Polterex has stopped. ${event.message ?? "Part of it could not be fetched."}`);
    this.#worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
      if (data.kind === "log") console[data.isWarning ? "warn" : "info"](data.line);
      else if (data.kind === "progress") showProgress(data.words, data.share);
      else if (data.kind === "stopped") showStop(data.words);
      else this.onMessage(data);
    };
  }

  /**
   * @param {ToWorker} message
   * @param {Transferable[]} transfer
   */
  post(message, transfer = []) {
    this.#worker.postMessage(message, transfer);
  }

  /**
   * @param {number} bundle
   * @param {Blob} file
   */
  async giveArt(bundle, file) {
    const bytes = await file.arrayBuffer();
    this.post({ kind: "art", bundle, bytes }, [bytes]);
  }

  /** Only the first call does anything. */
  fetchTheRest() {
    if (!this.#isFetching) void fetchTheRest((bundle, file) => this.giveArt(bundle, file));
    this.#isFetching = true;
  }
}
