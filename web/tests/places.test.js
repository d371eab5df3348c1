// Towns by name, and their links.

import assert from "node:assert/strict";
import test from "node:test";
import { shortFirstLevel } from "./packs.js";
import { MIDDLE, servePlaces } from "./places.js";
import { sleep, visit } from "./visit.js";

/** Its first tab is at the search, with the two servers set as a player would set them. */
async function visitWithPlaces(t) {
  const visited = await visit(t, { permissions: ["clipboard-read", "clipboard-write"] });
  const places = await servePlaces(t, visited.file);
  visited.allowed.push(places.address);
  const tab = await visited.open();
  await tab.on("title");
  await tab.press("ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "Enter", "Enter", "Tab");
  await tab.on("servers");
  for (const path of ["api", "planet"]) {
    await tab.press("Enter");
    await tab.page.waitForFunction(() => document.activeElement.id === "typing");
    await tab.page.evaluate(
      (text) => navigator.clipboard.writeText(text),
      `${places.address}/${path}`,
    );
    await tab.press("Control+v", "Enter");
    await tab.page.waitForSelector("#game[data-mode=menu]");
    await tab.press("ArrowDown");
  }
  await tab.press("Escape");
  await tab.on("search");
  return { ...visited, places, tab };
}

test("a name leads to a town, and its link asks before it fetches", async (t) => {
  const { tab, places, open, host } = await visitWithPlaces(t);
  await tab.page.keyboard.type("Ely");
  await sleep(500);
  assert.deepEqual(places.requests, []);
  await tab.press("Enter");
  await tab.until("places=1");
  await tab.press("Enter");
  await tab.until(/^square=/);
  await tab.press("u");
  await tab.until("copied");
  const link = await tab.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, `${host.address}#town=${MIDDLE}`);
  await tab.press("Enter");
  await tab.on("play");
  assert.equal(places.requests[0], "/api?q=Ely&limit=5&lang=en");
  assert.equal(new Set(places.requests).size, places.requests.length);
  assert.equal(await tab.page.locator("img").count(), 1);
  await tab.page.close();

  places.requests.length = 0;
  const friend = await open(link);
  await friend.on("square");
  await sleep(1000);
  assert.deepEqual(places.requests, []);
  await friend.press("Enter");
  await friend.on("play");
});

test("a server's faults are named, and the page plays on", async (t) => {
  const { tab, places } = await visitWithPlaces(t);
  const endless = (response) => {
    const pour = () => response.write(Buffer.alloc(1 << 16, " "), (fault) => fault || pour());
    return pour() || true;
  };
  const exposed = { "Retry-After": "77", "Access-Control-Expose-Headers": "Retry-After" };
  const faults = [
    [(response) => response.writeHead(500).end(), /a fault of its own/],
    [(response) => response.end("<!doctype html>"), /a web page/],
    [(response) => response.destroy(), /cannot be reached/],
    [endless, /more than the limit/],
    [(response) => response.writeHead(429, exposed).end(), /in 77 seconds/],
  ];
  await tab.page.keyboard.type("Ely");
  for (const [fault, message] of faults) {
    places.fault = fault;
    await tab.press("Enter");
    await tab.until(message);
  }
  await tab.press("Escape");
  await tab.on("towns");
});

test("a link to a pack asks before it fetches, and then offers to play it", async (t) => {
  const { open, file, allowed } = await visit(t);
  const places = await servePlaces(t, file);
  const zip = shortFirstLevel(file);
  places.fault = (response) => response.end(zip);
  allowed.push(places.address);
  const tab = await open(`pack=${places.address}/short.zip`);
  await tab.on("fetch");
  await sleep(1000);
  assert.deepEqual(places.requests, []);
  await tab.press("Enter");
  await tab.until(/changes=Changes levels/);
  await tab.press("Enter");
  await tab.on("play");
});
