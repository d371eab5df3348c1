// `tools/bench page`: the first download, and a frame against the desktop's on one thread.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Host } from "./host.js";
import { Tab, launch, programPath } from "./visit.js";

const ROUNDS = 3;
const SCENES = { "a titan, in level 6": 6, "level 49": 49 };
const median = (all) => all.toSorted((a, b) => a - b)[all.length >> 1];

const host = await new Host().start();
const browser = await launch();
const profile = mkdtempSync(join(tmpdir(), "polterex-"));

async function loading() {
  const context = await browser.newContext();
  const tab = new Tab(await context.newPage());
  Object.assign(host, { sent: [], bytesPerSecond: 20e6 / 8 });
  const start = performance.now();
  await tab.page.goto(host.address);
  await tab.on("title");
  const seconds = (performance.now() - start) / 1000;
  await context.close();
  return seconds;
}

/** It runs in the page, on the page's own thread. */
async function frames(id) {
  const here = document.querySelector("link[rel=icon]").href;
  const load = (name) => import(new URL(name, here));
  const names = ["game.js", "art.js", "code.js", "contents.js"];
  const [game, art, { takeCode }, { default: contents }] = await Promise.all(names.map(load));
  for (const [bundle, { url }] of contents.art.entries()) {
    art.takeArt(bundle, await (await fetch(new URL(url, here))).arrayBuffer());
  }
  const code = contents.code.map(async ({ url }) => (await fetch(new URL(url, here))).blob());
  const { memory } = await takeCode(await Promise.all(code));
  const page = new game.Page(new game.Store(), "", `id=${id}&seed=1&autoplay&invincible`);
  page.resize(1280, 720, 1);
  const times = [];
  for (let tick = 0; tick < 2100; tick++) {
    const start = performance.now();
    page.play(1);
    if (tick >= 1500) page.paint();
    if (tick >= 1800) times.push(performance.now() - start);
  }
  return {
    time: times.sort((a, b) => a - b)[times.length >> 1],
    heap: memory.buffer.byteLength / 2 ** 20,
  };
}

async function inThePage(id) {
  const context = await browser.newContext();
  await context.route("**/main.js", (route) => route.abort());
  const page = await context.newPage();
  await page.goto(host.address);
  const figures = await page.evaluate(frames, id);
  await context.close();
  return figures;
}

function onTheDesktop(id) {
  const flags = `--id ${id} --seed 1 --autoplay --invincible --mute --after 1800 --frames 300 --window 1280x720`;
  const env = { ...process.env, RAYON_NUM_THREADS: "1" };
  const printed = execFileSync(
    programPath("polterex"),
    [...flags.split(" "), "--profile", profile],
    { env },
  );
  return JSON.parse(printed).processorMedianMs;
}

const waits = [];
for (let round = 0; round < ROUNDS; round++) waits.push(await loading());
const size = host.sent.reduce((sum, file) => sum + file.size, 0);
console.log(
  `to the title: ${(size / 1e6).toFixed(2)} MB, ${median(waits).toFixed(2)} s at 20 Mbit/s`,
);
host.bytesPerSecond = Infinity;
for (const [name, id] of Object.entries(SCENES)) {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++)
    rounds.push({ ...(await inThePage(id)), desktop: onTheDesktop(id) });
  const [time, desktop, heap] = ["time", "desktop", "heap"].map((key) =>
    median(rounds.map((it) => it[key])),
  );
  const figures = `${time.toFixed(1)} ms against ${desktop.toFixed(1)}, ratio ${(time / desktop).toFixed(2)}`;
  console.log(`${name}: ${figures}, heap ${heap.toFixed(0)} MiB`);
}
await browser.close();
host.stop();
rmSync(profile, { recursive: true });
