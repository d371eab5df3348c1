// Keys, fingers and gamepads, from the title on.

import assert from "node:assert/strict";
import test from "node:test";
import { shortFirstLevel } from "./packs.js";
import { sleep, visit } from "./visit.js";

test("keys lead from the title to a win, with sound, and a reload keeps it", async (t) => {
  const { open, file, context } = await visit(t);
  await context.addInitScript(() => {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (speakers) {
      globalThis.ear = connect.call(this, this.context.createAnalyser());
      return connect.call(this, speakers);
    };
  });
  const tab = await open();
  await tab.drop("short.zip", shortFirstLevel(file));
  await tab.on("installed");
  await tab.press("Escape", "Escape");
  await tab.enterTheFirstLevel();
  await Promise.all(["w", "d"].map((key) => tab.page.keyboard.down(key)));
  await tab.on("clear");
  await tab.page.waitForFunction(() => {
    const samples = new Float32Array(2048);
    globalThis.ear.getFloatTimeDomainData(samples);
    return samples.some((it) => Math.abs(it) > 0.01);
  });
  await tab.page.reload();
  await tab.on("title");
  const { wins } = await tab.stored("progress.json");
  assert.deepEqual(
    wins.map((it) => it.level),
    [0],
  );
});

for (const [way, width, height] of [
  ["on its side", 844, 390],
  ["upright", 390, 844],
]) {
  test(`fingers do the same on a phone held ${way}`, async (t) => {
    const phone = {
      viewport: { width, height },
      deviceScaleFactor: 3,
      hasTouch: true,
      isMobile: true,
    };
    const { open, file, context } = await visit(t, phone);
    const tab = await open();
    const { page } = tab;
    const screen = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await tab.drop("short.zip", shortFirstLevel(file));
    await tab.on("installed");
    await page.touchscreen.tap(4, 4);
    await page.tap("#back");
    await tab.on("packs");
    await page.tap("#back");
    await tab.on("title");
    const picture = await page.locator("canvas").boundingBox();
    assert.ok(Math.abs(picture.width - width) < 2 && picture.height <= height + 2);

    // Play, the monster asleep, and the first stop on the map.
    const play = way === "upright" ? [0.25, 0.435] : [0.24, 0.52];
    await page.touchscreen.tap(play[0] * picture.width, play[1] * picture.height);
    await tab.on("world");
    assert.equal(await page.isVisible("#choose"), way === "upright");
    const choose =
      way === "upright" ? [width - 60, height - 120] : [picture.width / 2, picture.height - 12];
    await tab.repeatUntil("play", () => page.touchscreen.tap(...choose));
    await page.tap("#back");
    await tab.on("pause");
    await page.tap("#back");
    await tab.on("play");
    await touch("touchStart", { x: 90, y: height - 80 });
    await touch("touchMove", { x: 130, y: height - 120 });
    assert.ok((await page.isVisible("#stick")) && (await page.isVisible("#roar")));
    await tab.on("clear");
  });
}

test("a gamepad works the menus, and pulling it out pauses a level", async (t) => {
  const { open, context } = await visit(t);
  await context.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    globalThis.pad = { connected: true, axes: [0, 0], buttons };
    navigator.getGamepads = () => [null, globalThis.pad];
  });
  const tab = await open();
  await tab.on("title");
  await tab.repeatUntil("play", async () => {
    for (const pressed of [true, false]) {
      await tab.page.evaluate((pressed) => (globalThis.pad.buttons[0].pressed = pressed), pressed);
      await sleep(150);
    }
  });
  await tab.page.evaluate(() => (globalThis.pad.connected = false));
  await tab.until("screen=pause");
});

test("four players join, on two sets of keys and two gamepads, and a level opens", async (t) => {
  const { open, context } = await visit(t);
  await context.addInitScript(() => {
    const buttons = () => Array.from({ length: 17 }, () => ({ pressed: false }));
    globalThis.pads = [0, 1].map(() => ({ connected: true, axes: [0, 0], buttons: buttons() }));
    navigator.getGamepads = () => globalThis.pads;
  });
  const tab = await open();
  await tab.on("title");
  await tab.press("ArrowUp", "ArrowUp", "Enter");
  await tab.on("join");
  await tab.press("z");
  await tab.until("players=2");
  for (const pad of [0, 1]) {
    await tab.page.evaluate((pad) => (globalThis.pads[pad].buttons[0].pressed = true), pad);
    await tab.until(`players=${3 + pad}`);
  }
  await tab.press("Enter", "ArrowDown", "ArrowDown");
  await tab.enterTheFirstLevel();
});

test("the picture covers any window, and a hidden tab pauses", async (t) => {
  const { open } = await visit(t, { deviceScaleFactor: 1.5 });
  const tab = await open("id=1&seed=1");
  await tab.on("play");
  for (const [width, height] of [
    [1280, 720],
    [1000, 900],
    [500, 300],
  ]) {
    await tab.page.setViewportSize({ width, height });
    await tab.page.waitForFunction(() => {
      const picture = document.querySelector("canvas").getBoundingClientRect();
      return Math.abs(picture.width - innerWidth) < 4 && Math.abs(picture.height - innerHeight) < 4;
    });
  }
  await tab.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await tab.until("screen=pause");
});

test("the options turn on full screen and the CRT filter", async (t) => {
  const { open } = await visit(t);
  const tab = await open();
  await tab.on("title");
  await tab.press("ArrowUp", "Enter", "ArrowRight", "ArrowDown", "Enter");
  await tab.page.waitForFunction(() => document.fullscreenElement);
  await tab.press("ArrowDown", "Enter");
  await tab.page.waitForSelector("#game[data-crt=colour]");
  await tab.press("ArrowUp", "Enter");
  await tab.page.waitForFunction(() => !document.fullscreenElement);
});
