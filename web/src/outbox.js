// A worker's end of the line to the page.

/** @import { FromWorker, ToWorker } from "./messages.js" */

/**
 * @param {FromWorker} message
 * @param {Transferable[]} transfer
 */
export function post(message, transfer = []) {
  postMessage(message, { transfer });
}

/**
 * Takes the page's messages one at a time, until one of them fails.
 * @param {(message: ToWorker) => void | Promise<void>} take
 */
export function receive(take) {
  let turn = Promise.resolve(true);
  onmessage = (/** @type {MessageEvent<ToWorker>} */ { data }) => {
    turn = turn.then(async (isWell) => {
      try {
        if (isWell) await take(data);
        return isWell;
      } catch (cause) {
        post({ kind: "stopped", words: `Polterex has stopped. ${cause}` });
        return false;
      }
    });
  };
}

/**
 * @param {boolean} isWarning
 * @param {string} line
 */
export function writeLog(isWarning, line) {
  post({ kind: "log", isWarning, line });
}

/**
 * @param {string} words
 * @param {number} [share]
 */
export function showProgress(words, share) {
  post({ kind: "progress", words, share });
}
