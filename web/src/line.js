// In a worker: a WebSocket, which the game looks at each tick.

/** Past either, what is sent is lost, and what comes in ends the line. */
const MOST_MESSAGES = 2048;
const MOST_BYTES = 8 << 20;

export class Line {
  hasEnded = false;
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Uint8Array<ArrayBuffer>[]} */
  #early = [];
  /** @type {Uint8Array[]} */
  #incoming = [];
  #incomingBytes = 0;

  /**
   * @param {string} address
   * @param {string} protocol
   */
  constructor(address, protocol) {
    try {
      this.#socket = new WebSocket(address, protocol);
    } catch {
      this.hasEnded = true;
      return;
    }
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onopen = () => this.#early.splice(0).forEach((bytes) => this.send(bytes));
    this.#socket.onclose = () => (this.hasEnded = true);
    this.#socket.onmessage = ({ data }) => {
      if (!(data instanceof ArrayBuffer)) return;
      this.#incoming.push(new Uint8Array(data));
      this.#incomingBytes += data.byteLength;
      if (this.#incoming.length > MOST_MESSAGES || this.#incomingBytes > MOST_BYTES) this.close();
    };
  }

  /** @param {Uint8Array<ArrayBuffer>} bytes A view of the game's memory. */
  send(bytes) {
    const socket = this.#socket;
    if (socket?.readyState === WebSocket.CONNECTING) this.#early.push(bytes.slice());
    else if (socket?.readyState === WebSocket.OPEN && socket.bufferedAmount < MOST_BYTES)
      socket.send(bytes);
  }

  receive() {
    const bytes = this.#incoming.shift();
    this.#incomingBytes -= bytes?.length ?? 0;
    return bytes;
  }

  close() {
    this.hasEnded = true;
    this.#socket?.close();
  }
}
