// The profile: two tabs, a store that fails, and moving to and from the desktop.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { ROOT } from "./host.js";
import { shortFirstLevel } from "./packs.js";
import { sleep, visit } from "./visit.js";

const TO_THE_FILES = ["ArrowUp", "Enter", "ArrowLeft"];

test("two tabs lose nothing of each other's, and a closed one nothing of its own", async (t) => {
  const { open, file } = await visit(t);
  const installer = await open();
  await installer.drop("short.zip", shortFirstLevel(file));
  await installer.on("installed");
  await installer.page.close();

  const [one, other] = [await open("autoplay"), await open("autoplay")];
  await other.on("title");
  await one.enterTheFirstLevel();
  await one.on("clear");
  await one.page.close();
  // This tab has never heard of that win, and saves its own place on the map.
  await other.press("Enter", "Enter");
  await other.on("world");
  await other.press("Enter");
  await other.on("clear");
  const { wins, modes } = await other.stored("progress.json");
  assert.equal(wins.length, 1);
  assert.ok(modes.length > 0);
});

test("saves that cross are both kept", async (t) => {
  const { open, context, file } = await visit(t);
  const installer = await open();
  await installer.drop("short.zip", shortFirstLevel(file));
  await installer.on("installed");
  await installer.page.close();
  const tab = await open("autoplay");
  await tab.on("title");
  // As another tab would, an instant before it could say so.
  const silent = await context.newPage();
  await silent.goto(new URL("sw.js", tab.page.url()).href);
  await silent.evaluate(async () => {
    const opening = indexedDB.open("polterex");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const progress = { version: 2, wins: [{ world: 0, node: 1, level: 1, score: 77 }] };
    const bytes = new TextEncoder().encode(JSON.stringify(progress));
    const files = opening.result.transaction("files", "readwrite").objectStore("files");
    files.put({ path: "profile/progress.json", bytes, written: Date.now(), stamp: 0.5 });
    await new Promise((resolve) => (files.transaction.oncomplete = resolve));
  });
  await tab.enterTheFirstLevel();
  await tab.on("clear");
  await sleep(500);
  const { wins } = await tab.stored("progress.json");
  assert.deepEqual(wins.map((it) => it.level).sort(), [0, 1]);
});

test("with a full store it says so and plays on", async (t) => {
  const { open, context, host } = await visit(t);
  const session = await context.newCDPSession(await context.newPage());
  await session.send("Storage.overrideQuotaForOrigin", {
    origin: new URL(host.address).origin,
    quotaSize: 1,
  });
  const tab = await open();
  await tab.enterTheFirstLevel();
  await tab.until(/not keeping your progress/);
  await tab.press("Escape");
  await tab.on("pause");
});

test("with a store that is refused it says so and plays on", async (t) => {
  const { open, context } = await visit(t);
  await context.route("**/store.js", async (route) => {
    const response = await route.fetch();
    const refusal = 'indexedDB.open = () => { throw new DOMException("", "SecurityError") };';
    await route.fulfill({ response, body: refusal + (await response.text()) });
  });
  const tab = await open();
  await tab.until(/not keeping your progress \(it refuses/);
  await tab.enterTheFirstLevel();
});

test("a desktop's profile is imported by the dialog, and exported again", async (t) => {
  const { open, file } = await visit(t);
  const tab = await open();
  await tab.on("title");
  const keys = tab.press(...TO_THE_FILES, "ArrowUp", "ArrowUp", "Enter");
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), keys]);
  await chooser.setFiles(join(ROOT, "tests/fixtures/shared-1/profile.zip"));
  await tab.until("imported=profile");
  await tab.on("title");
  const { wins } = await tab.stored("progress.json");
  assert.ok(wins.length > 0);

  await tab.press("Enter", "ArrowLeft", "ArrowDown", "ArrowDown");
  const zip = await tab.download("Enter");
  await zip.saveAs(file("out.zip"));
  // Unpacked, it is a desktop's profile.
  execFileSync("unzip", ["-q", file("out.zip"), "-d", file("desk")]);
  assert.deepEqual(JSON.parse(readFileSync(file("desk/progress.json"))).wins, wins);
  assert.ok(readdirSync(file("desk/packs")).length > 0);
});
