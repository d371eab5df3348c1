// Packs that the tests make.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

/** The zip of a mod in which two houses win the first level, and the second is as quick. */
export function shortFirstLevel(file) {
  const levels = [
    { id: 0, destructGoal: 5, growth: [] },
    { id: 1, destructGoal: 5 },
  ];
  return zipOf(file, { "levels.json": { levels } });
}

/** The same first level, with a bonus stop to its left. */
export function withBonus(file, bonus) {
  const nodes = [
    { world: 0, id: 0, neighbors: [-1, -1, 200, 1] },
    { world: 0, id: 200, level: -1, bonus, neighbors: [-1, -1, -1, 0], x: -1, y: 0 },
  ];
  const levels = [{ id: 0, destructGoal: 5, growth: [] }];
  const puzzles = { hint: 0 };
  return zipOf(file, {
    "levels.json": { levels },
    "nodes.json": { nodes },
    "puzzles.json": puzzles,
  });
}

function zipOf(file, data) {
  const files = { "pack.json": { format: 1, id: "short", name: "Short" }, ...data };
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
