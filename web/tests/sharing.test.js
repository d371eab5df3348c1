// Links, clips, replays, towns, the editor's export and the generator's page.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { ROOT } from "./host.js";
import { sleep, visit } from "./visit.js";

const FIXTURES = join(ROOT, "tests/fixtures");

test("a desktop's link gives its score here, and this page's link and clip go back", async (t) => {
  const { open, host, file, program } = await visit(t, {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const play = ["play", "--id", "2", "--seed", "7", "--json", "--record", file("run.replay")];
  const { score } = JSON.parse(program("polterex-tune", ...play));
  const tab = await open(
    program("polterex-tune", "link", file("run.replay"), "--site", host.address),
  );
  assert.equal(await tab.until(/^challenge=/), `challenge=${score}`);

  // Standing still, it starves.
  await tab.press("Enter");
  await tab.on("gameover");
  await tab.press("Tab", "Enter");
  await tab.until("copied");
  const link = await tab.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${host.address}#run=`));
  await tab.press("ArrowDown");
  const clip = readFileSync(await (await tab.download("Enter")).path());
  assert.ok(clip.subarray(0, 6).toString() === "GIF89a" && clip.length < 5e6);
  await tab.press("ArrowDown");
  const replay = await (await tab.download("Enter")).path();
  assert.equal(
    program("polterex-tune", "replay", link),
    program("polterex-tune", "replay", replay),
  );
});

test("a link that is cut, huge or full of markup gets a message, and stays text", async (t) => {
  const { open } = await visit(t);
  const cases = [
    ["run=AQABAAAA", /cut short/],
    [`run=${"A".repeat(1_500_000)}`, /longer than the limit/],
    ["id=<img src=x onerror=alert(1)>", /not a whole number/],
  ];
  for (const [link, message] of cases) {
    const tab = await open(link);
    await tab.until(message);
    await tab.on("title");
    assert.equal(await tab.page.locator("img").count(), 1);
    await tab.page.close();
  }
});

test("every stored replay verifies in the browser", async (t) => {
  const { open } = await visit(t);
  const tab = await open();
  await tab.on("title");
  await tab.page.evaluate(async () => {
    const here = document.querySelector("script").src;
    const get = async (name) => (await fetch(new URL(name, here))).blob();
    const { takeCode } = await import(new URL("code.js", here));
    await takeCode(await Promise.all(["unpacker.bin", "game.bin"].map(get)));
    globalThis.rules = await import(new URL("game.js", here));
  });
  const replays = readdirSync(FIXTURES, { recursive: true }).filter((name) =>
    name.endsWith(".replay"),
  );
  assert.ok(replays.length > 50);
  for (const name of replays) {
    const verdict = await tab.page.evaluate(
      (text) => globalThis.rules.verify(new TextEncoder().encode(text)),
      readFileSync(join(FIXTURES, name), "utf8"),
    );
    assert.match(verdict, /score \d+, hash/, name);
  }
});

test("a town is played from a dropped file, and a file that is none says why", async (t) => {
  const { open } = await visit(t);
  const tab = await open();
  await tab.drop("notes.osm", "not a map");
  await tab.until("imported=failed");
  const streets = [0, 1, 2, 3].map(
    (row) => `<node id="${row + 1}" lat="${50 + 0.002 * (row >> 1)}" lon="${0.003 * (row & 1)}"/>`,
  );
  const ring = [1, 2, 4, 3, 1].map((id) => `<nd ref="${id}"/>`).join("");
  const way = `<way id="1">${ring}<tag k="highway" v="residential"/></way>`;
  await tab.drop("map.osm", `<osm version="0.6">${streets.join("")}${way}</osm>`);
  assert.equal(await tab.until(/^imported=/), "imported=ok");
  await tab.on("play");
});

test("the editor makes a pack, and its export is one that the desktop takes", async (t) => {
  const { open, file, program } = await visit(t);
  const tab = await open();
  await tab.on("title");
  await tab.press("ArrowUp", "ArrowUp", "ArrowUp", "Enter");
  await tab.on("editor");
  await sleep(500);
  await (await tab.download("1", "Enter")).saveAs(file("mine.zip"));
  assert.doesNotMatch(program("polterex-tune", "check", "--data", file("mine.zip")), /error/);
});

test("the generator's dials redraw and keep the address, and its files are the command line's", async (t) => {
  const { open, file, program } = await visit(t, { viewport: { width: 1280, height: 720 } });
  const tab = await open("mapgen&plan=coast&size=40&seed=7");
  const { page } = tab;
  await tab.until("mapgen=map");
  await page.locator("input[type=range][name=level]").fill("9");
  await tab.until("mapgen=map");
  assert.match(page.url(), /#mapgen&plan=coast&size=40&seed=7&level=9$/);
  const flags = ["--plan", "coast", "--size", "40", "--seed", "7", "--level", "9"];
  const saved = async (name) => {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByText(name).click(),
    ]);
    return readFileSync(await download.path());
  };
  assert.equal(
    String(await saved("level record")).trim(),
    program("polterex-mapgen", ...flags, "--as-level"),
  );
  program("polterex-mapgen", ...flags, "-o", file("city.png"));
  assert.deepEqual(
    (await saved("the PNG")).subarray(0, 24),
    readFileSync(file("city.png")).subarray(0, 24),
  );
  assert.ok((await saved("for Tiled")).includes("city.tmx"));
  for (const view of ["stages", "iso"]) {
    await page.click(`button[value=${view}]`);
    await tab.until(`mapgen=${view}`);
  }
  await page.locator("input[type=number][aria-label=size]").fill("9");
  await page.getByText("from 24 to 1024").waitFor();
});
