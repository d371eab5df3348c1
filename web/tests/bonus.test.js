// A bonus game, from the map.

import test from "node:test";
import { withBonus } from "./packs.js";
import { sleep, visit } from "./visit.js";

test("a bonus stop opens from the map, and hints alone solve its crossword", async (t) => {
  const { open, file } = await visit(t);
  const tab = await open();
  await tab.drop("short.zip", withBonus(file, "hexword"));
  await tab.on("installed");
  await tab.press("Escape", "Escape");
  await tab.enterTheFirstLevel();
  await Promise.all(["w", "d"].map((key) => tab.page.keyboard.down(key)));
  await tab.on("clear");
  await Promise.all(["w", "d"].map((key) => tab.page.keyboard.up(key)));
  await tab.repeatUntil("world", () => tab.press("Enter"));
  await sleep(2000);
  await tab.repeatUntil("bonus", () => tab.press("ArrowLeft", "Enter"));
  await tab.repeatUntil("prize", () => tab.press("Tab"));
  await tab.until("bonus=won");
});
