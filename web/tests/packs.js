// Packs that the tests make.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

/** The zip of a mod in which two houses win the first level, and the second is as quick. */
export function shortFirstLevel(file) {
  const levels = [
    { id: 0, destructGoal: 5, growth: [] },
    { id: 1, destructGoal: 5 },
  ];
  const files = {
    "pack.json": { format: 1, id: "short", name: "Short" },
    "levels.json": { levels },
  };
  mkdirSync(file("short"), { recursive: true });
  for (const [name, json] of Object.entries(files))
    writeFileSync(file(`short/${name}`), JSON.stringify(json));
  execFileSync("zip", [
    "-jq",
    file("short.zip"),
    ...Object.keys(files).map((name) => file(`short/${name}`)),
  ]);
  return readFileSync(file("short.zip"));
}
