// Someone at a real Chromium, with a profile of their own.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { Host, ROOT } from "./host.js";

export { sleep };

export function launch() {
  const found = () =>
    execFileSync("sh", ["-c", "command -v chromium || command -v chromium-browser"]);
  const executablePath = process.env.CHROMIUM ?? String(found()).trim();
  // Nothing but loopback can be looked up.
  const args = ["--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1", "--disable-gpu"];
  return chromium.launch({ executablePath, args });
}

export function programPath(name) {
  return join(process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"), "release", name);
}

/** All that a test needs. It is cleared away when the test ends. */
export async function visit(test, options = {}) {
  const [host, browser] = await Promise.all([new Host().start(), launch()]);
  const context = await browser.newContext({ viewport: { width: 640, height: 360 }, ...options });
  const folder = mkdtempSync(join(tmpdir(), "polterex-"));
  const faults = [];
  context.on("weberror", (error) => faults.push(String(error.error())));
  const allowed = [new URL(host.address).host];
  context.on("request", (request) => {
    if (!allowed.some((it) => request.url().includes(it))) faults.push(request.url());
  });
  test.after(async () => {
    await browser.close();
    host.stop();
    rmSync(folder, { recursive: true });
    assert.deepEqual(faults, []);
  });
  const open = async (link = "") => {
    const tab = new Tab(await context.newPage());
    await tab.page.goto(link.startsWith("http") ? link : `${host.address}#${link}`);
    return tab;
  };
  /** Runs one of the desktop's programs, and gives what it printed. */
  const program = (name, ...args) => {
    const env = { ...process.env, HOME: folder, XDG_DATA_HOME: folder };
    return String(execFileSync(programPath(name), args, { stdio: "pipe", env })).trim();
  };
  return { host, allowed, context, open, program, file: (name) => join(folder, name) };
}

export class Tab {
  lines = [];
  #read = 0;

  constructor(page) {
    this.page = page;
    page.on("console", (message) => this.lines.push(message.text()));
  }

  /** Waits for the next line of the log that matches, and gives it. */
  async until(pattern, seconds = 40) {
    const matches = (line) => (pattern instanceof RegExp ? pattern.test(line) : line === pattern);
    for (const end = Date.now() + 1000 * seconds; Date.now() < end; await sleep(10)) {
      while (this.#read < this.lines.length) {
        if (matches(this.lines[this.#read++])) return this.lines[this.#read - 1];
      }
    }
    assert.fail(`no ${pattern} in:\n${this.lines.join("\n")}`);
  }

  /** Waits for a screen to be in the picture. */
  async on(screen) {
    await this.page.waitForSelector(`#game[data-screen=${screen}]`, { timeout: 40_000 });
  }

  screen() {
    return this.page.getAttribute("#game", "data-screen");
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await sleep(60);
    }
  }

  /** From the title, by Enter alone. */
  async enterTheFirstLevel() {
    await this.on("title");
    await this.repeatUntil("play", () => this.press("Enter"));
  }

  async repeatUntil(screen, deed) {
    for (let count = 0; (await this.screen()) !== screen; count++) {
      assert.ok(count < 40, `no ${screen} after:\n${this.lines.join("\n")}`);
      await deed();
      await sleep(300);
    }
  }

  async drop(name, bytes) {
    await this.page.waitForSelector("#game[data-screen]");
    await this.page.evaluate(
      ([name, text]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(
          new File([Uint8Array.from(atob(text), (it) => it.charCodeAt(0))], name),
        );
        dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
      },
      [name, Buffer.from(bytes).toString("base64")],
    );
  }

  /** The file that these keys download. */
  async download(...keys) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(...keys)]);
    return download;
  }

  /** A file of the profile, as the browser has stored it. */
  async storedBytes(name) {
    const bytes = await this.page.evaluate(async (path) => {
      const answer = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await answer(indexedDB.open("polterex"));
      const file = await answer(database.transaction("files").objectStore("files").get(path));
      return file && [...file.bytes];
    }, `profile/${name}`);
    return bytes && Buffer.from(bytes);
  }

  async stored(name) {
    const bytes = await this.storedBytes(name);
    return bytes && JSON.parse(bytes);
  }

  /** How many different colours the picture has. */
  colours() {
    return this.page.evaluate(() => {
      const canvas = document.querySelector("canvas");
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    });
  }
}
