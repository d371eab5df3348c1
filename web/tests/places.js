// A geocoder and tiles on loopback, at another origin than the page's.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { ROOT } from "./host.js";

export const MIDDLE = [50.001, 0.0115];
export const NAME = "Ely <img src=x>";

/** Streets in a grid, as `tilemaker` cuts them. Gives the folder. */
function makeTiles(file) {
  const steps = [0, 1, 2, 3];
  const id = (row, column) => 1 + 4 * row + column;
  const node = (row, column) =>
    `<node id="${id(row, column)}" lat="${50 + 0.0007 * row}" lon="${0.01 + 0.001 * column}"/>`;
  const way = (id, nodes) =>
    `<way id="${id}">${nodes.map((it) => `<nd ref="${it}"/>`).join("")}<tag k="highway" v="residential"/></way>`;
  const elements = steps.flatMap((line) => [
    ...steps.map((step) => node(line, step)),
    way(
      1 + line,
      steps.map((step) => id(line, step)),
    ),
    way(
      5 + line,
      steps.map((step) => id(step, line)),
    ),
  ]);
  writeFileSync(file("map.osm"), `<osm version="0.6">${elements.join("")}</osm>`);
  execFileSync(join(ROOT, "tools/tiles"), [file("map.osm"), file("tiles")], { stdio: "pipe" });
  return file("tiles");
}

export async function servePlaces(test, file) {
  const tiles = makeTiles(file);
  /** `fault` may answer in its place, and then says so. */
  const places = { address: "", requests: [], fault: () => false };
  const server = createServer(({ url }, response) => {
    places.requests.push(url);
    response.setHeader("Access-Control-Allow-Origin", "*");
    response.setHeader("Cache-Control", "no-store");
    if (places.fault(response)) return;
    const geometry = { type: "Point", coordinates: MIDDLE.toReversed() };
    if (url.startsWith("/api?"))
      response.end(JSON.stringify({ features: [{ geometry, properties: { name: NAME } }] }));
    else if (url === "/planet")
      response.end(JSON.stringify({ tiles: [`${places.address}/{z}/{x}/{y}.pbf`] }));
    else if (existsSync(join(tiles, url))) response.end(readFileSync(join(tiles, url)));
    else response.writeHead(404).end();
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  test.after(() => server.close().closeAllConnections());
  places.address = `http://127.0.0.1:${server.address().port}`;
  return places;
}
