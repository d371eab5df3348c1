// What is fetched and when, and what happens when it is not.

import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { SITE } from "./host.js";
import { sleep, visit } from "./visit.js";

const isLaterArt = (name) => name.startsWith("art/") && !name.startsWith("art/first-");

test("the first smash needs at most 5 MB, and nothing else is fetched first", async (t) => {
  const { host, open } = await visit(t, { viewport: { width: 1280, height: 720 } });
  const early = [];
  let tab = undefined;
  host.refuses = (name) => {
    if (isLaterArt(name) && !tab.lines.includes("screen=play")) early.push(name);
    return isLaterArt(name);
  };
  tab = await open();
  await tab.enterTheFirstLevel();
  await Promise.all(["w", "d"].map((key) => tab.page.keyboard.down(key)));
  await sleep(1500);
  assert.deepEqual(
    tab.lines.filter((line) => line.startsWith("awaited=")),
    [],
  );
  assert.deepEqual(early, []);
  assert.ok((await tab.colours()) > 500);
  const size = host.sent.reduce((sum, file) => sum + file.size, 0);
  assert.ok(size <= 5_000_000, `${size} bytes`);
});

test("a fetch that fails says so, and is tried again", async (t) => {
  const { host, open } = await visit(t);
  host.refuses = (name) => name.endsWith("game.bin");
  const tab = await open("id=40&seed=1");
  const complaint = tab.page.getByText("could not be fetched");
  await complaint.waitFor();
  host.refuses = isLaterArt;
  await tab.until(/^awaited=/);
  await tab.until(/^fetch=failed \.\.\/art/);
  await complaint.waitFor();
  host.refuses = () => false;
  await tab.on("play");
  await complaint.waitFor({ state: "hidden" });
  assert.ok((await tab.colours()) > 500);
});

test("once a level has run it all plays offline, and an update is never half taken", async (t) => {
  const { host, open, file } = await visit(t);
  const first = await open("id=1&seed=1");
  await first.until("offline=ready");
  await first.page.close();

  const [version] = readdirSync(SITE).filter((name) => name.startsWith("v-"));
  host.root = file("newer");
  cpSync(SITE, host.root, { recursive: true });
  renameSync(join(host.root, version), join(host.root, "v-newer"));
  const page = readFileSync(join(SITE, "index.html"), "utf8").replaceAll(version, "v-newer");
  for (const name of ["index.html", "v-newer/index.html"])
    writeFileSync(join(host.root, name), page);

  const versionOf = async (link, screen, line) => {
    const tab = await open(link);
    await tab.on(screen);
    if (line) await tab.until(line);
    const script = await tab.page.getAttribute("script", "src");
    await tab.page.close();
    return script.split("/")[0];
  };
  // Only as far as the title, so the newer one is not all kept.
  assert.equal(await versionOf("", "title"), "v-newer");
  host.refuses = () => true;
  assert.equal(await versionOf("id=44&seed=1&monster=3", "play"), version);
  host.refuses = () => false;
  assert.equal(await versionOf("id=1&seed=1", "play", "offline=ready"), "v-newer");
  host.stop();
  assert.equal(await versionOf("id=25&seed=1&monster=2", "play"), "v-newer");
});
