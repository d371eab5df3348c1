// A static host on loopback, as plain as can be, that keeps the site in a folder and can misbehave.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SITE = join(ROOT, "target/web");
const FOLDER = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

export class Host {
  root = SITE;
  /** The name and size of each file that has been sent. */
  sent = [];
  /** Whether to fail a request for this name. */
  refuses = () => false;
  /** For all requests together. */
  bytesPerSecond = Infinity;
  #free = 0;
  #server = createServer((request, response) => this.#answer(request, response));

  async start() {
    await new Promise((resolve) => this.#server.listen(0, "127.0.0.1", resolve));
    this.address = `http://127.0.0.1:${this.#server.address().port}${FOLDER}`;
    return this;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #answer(request, response) {
    const name = request.url.slice(FOLDER.length) || "index.html";
    const isOurs = request.url.startsWith(FOLDER);
    const bytes = isOurs && (await readFile(join(this.root, name)).catch(() => undefined));
    if (!bytes || this.refuses(name)) return response.writeHead(bytes ? 503 : 404).end();
    this.sent.push({ name, size: bytes.length });
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream");
    for (let start = 0; start < bytes.length; start += 1 << 15) {
      const chunk = bytes.subarray(start, start + (1 << 15));
      if (this.bytesPerSecond < Infinity) {
        // A timer that is late does not make the line any slower.
        this.#free =
          Math.max(this.#free, Date.now() - 20) + (1000 * chunk.length) / this.bytesPerSecond;
        await sleep(Math.max(0, this.#free - Date.now()));
      }
      response.write(chunk);
    }
    response.end();
  }
}
