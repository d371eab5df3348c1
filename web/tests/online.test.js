// Two desktop games and one in Chromium meet through the real relay, on loopback.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { EventEmitter } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import test from "node:test";
import { ROOT } from "./host.js";
import { Tab, programPath, sleep, visit } from "./visit.js";

/** Its lines can be waited for as a tab's are. It is ended with the test. */
function run(t, program, args, env = {}) {
  const child = spawn(program, args, { env: { ...process.env, ...env } });
  t.after(() => child.kill());
  const log = new Tab(new EventEmitter());
  for (const input of [child.stdout, child.stderr])
    createInterface({ input }).on("line", (line) => log.lines.push(line));
  return log;
}

const valueOf = async (log, key) => (await log.until(RegExp(`\\b${key}=`), 90)).split(`${key}=`)[1];

async function meet(t) {
  const visited = await visit(t);
  const relay = await valueOf(run(t, join(ROOT, "tools/relay"), []), "relay");
  const server = run(t, "Xvfb", "-displayfd 1 -screen 0 640x480x24 -nolisten tcp".split(" "));
  const DISPLAY = `:${await server.until(/^\d+$/)}`;
  const desktop = (profile, ...args) => {
    const flags = ["--profile", visited.file(profile), "--relay", relay, ...args];
    const quiet = "--window 480x270 --fps 15 --mute --autoplay".split(" ");
    const env = { DISPLAY, WAYLAND_DISPLAY: "", RUST_LOG: "polterex=info" };
    return run(t, programPath("polterex"), [...flags, ...quiet], env);
  };
  return { ...visited, relay, desktop };
}

test("a link joins a desktop's room, and all three end with one hash and one replay", async (t) => {
  const { open, file, program, desktop } = await meet(t);
  mkdirSync(file("short"));
  writeFileSync(file("short/pack.json"), '{"id": "short"}');
  writeFileSync(file("short/contests.json"), '{"crown": {"time": 20}}');
  const host = desktop(
    "host",
    "--data",
    file("short"),
    ..."--host --mode crown --players 3".split(" "),
  );
  const code = await valueOf(host, "invite");
  const guest = desktop("guest", "--join", code);
  const tab = await open(`join=${code}`);
  await tab.until("round=started");
  await tab.page.waitForSelector("#game[data-mode=level]");
  await tab.page.keyboard.down("w");
  const hashes = await Promise.all([host, guest, tab].map((side) => valueOf(side, "result")));
  assert.equal(new Set(hashes).size, 1);
  const [hosts, guests] = ["host", "guest"].map((it) =>
    file(`${it}/replays/crown/level-0-last.replay`),
  );
  assert.deepEqual(readFileSync(guests), readFileSync(hosts));
  assert.match(program("polterex-tune", "replay", guests), RegExp(hashes[0]));

  await sleep(3000);
  await tab.press("ArrowDown", "Enter");
  await tab.on("share");
  const download = await tab.download("ArrowDown", "ArrowDown", "Enter");
  assert.deepEqual(readFileSync(await download.path()), readFileSync(hosts));
});

test("a page hosts from the title, goes on with no frames, and keeps the replay as it closes", async (t) => {
  const { open, context, file, program, relay, desktop } = await meet(t);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const tab = await open();
  await tab.on("title");
  await tab.press(...Array(5).fill("ArrowDown"), "Enter");
  await tab.on("versus");
  await tab.press("ArrowUp", "ArrowUp", "Enter");
  await tab.page.waitForSelector("#game[data-mode=typing]");
  await tab.page.keyboard.type(relay, { delay: 30 });
  await tab.press("Enter", "ArrowDown", "ArrowDown", "Enter");
  const code = await valueOf(tab, "invite");
  await tab.press("ArrowDown", "Enter");
  await tab.until("copied");
  const link = await tab.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith("http://127.0.0.1") && link.endsWith(`#join=${code}`), link);

  await tab.page.evaluate(() => (globalThis.requestAnimationFrame = () => 0));
  const guest = desktop("guest", "--join", link);
  await tab.until("players=2");
  await tab.press("ArrowUp", "Enter");
  await guest.until(/round=started/);

  await sleep(3000);
  const question = tab.page.waitForEvent("dialog");
  await tab.page.close({ runBeforeUnload: true });
  await sleep(1000);
  await (await question).accept();
  const later = await open();
  writeFileSync(file("kept"), await later.storedBytes("replays/together/level-0-last.replay"));
  const { ticks } = JSON.parse(program("polterex-tune", "replay", file("kept"), "--json"));
  assert.ok(ticks > 0, `${ticks} ticks`);
});
