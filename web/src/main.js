// Fetches the game, and starts it in a worker.

import contents from "./contents.js";
import { download } from "./download.js";
import { play } from "./play.js";
import { showProgress, showStop } from "./status.js";
import { GameWorker } from "./game-worker.js";

/** @param {Blob} packed */
async function compile(packed) {
  const code = new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")));
  return WebAssembly.compile(await code.arrayBuffer());
}

async function start() {
  const link = location.hash.slice(1);
  const isGenerator = /^mapgen(&|$)/.test(link);
  const worker = new GameWorker(isGenerator ? "./generator-worker.js" : "./worker.js");
  const [firstArt] = contents.art;
  const total = contents.game.size + firstArt.size;
  const packed = await download(contents.game, (bytes) => showProgress("Polterex", bytes / total));
  // The code is compiled while the art comes.
  const [module, art] = await Promise.all([
    compile(packed),
    download(firstArt, (bytes) => showProgress("Polterex", (packed.size + bytes) / total)),
  ]);
  await worker.giveArt(0, art);
  if (isGenerator) (await import("./generator.js")).showGenerator(worker, link);
  else play(worker);
  worker.post({ kind: "start", module, address: location.href.replace(/#.*/, ""), link });
}

addEventListener("hashchange", () => location.reload());
start().catch((cause) => showStop(`Polterex could not start in this browser. ${cause}`));
