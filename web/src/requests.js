// In a worker: a request to another host, which the game looks at each tick.

export class Asking {
  /** @type {"answered" | "late" | "large" | "failed" | undefined} */
  outcome;
  status = 0;
  /** @type {string | undefined} */
  retryAfter;
  body = new Uint8Array();

  /**
   * @param {string} address
   * @param {number} mostBytes
   * @param {number} milliseconds
   */
  constructor(address, mostBytes, milliseconds) {
    const signal = AbortSignal.timeout(milliseconds);
    this.#ask(address, mostBytes, signal).then(
      (outcome) => (this.outcome = outcome),
      () => (this.outcome = signal.aborted ? "late" : "failed"),
    );
  }

  /**
   * @param {string} address
   * @param {number} mostBytes
   * @param {AbortSignal} signal
   * @returns {Promise<"answered" | "large">}
   */
  async #ask(address, mostBytes, signal) {
    const response = await fetch(address, { signal, credentials: "omit" });
    this.status = response.status;
    this.retryAfter = response.headers.get("Retry-After") ?? undefined;
    const reader = response.ok ? response.body?.getReader() : undefined;
    const chunks = [];
    let size = 0;
    for (let next; (next = await reader?.read())?.value;) {
      chunks.push(next.value);
      size += next.value.length;
      if (size > mostBytes) {
        void reader?.cancel();
        return "large";
      }
    }
    this.body = new Uint8Array(await new Blob(chunks).arrayBuffer());
    return "answered";
  }
}
