// Fetches the game, and starts it in a worker.

import contents from "./contents.js";
import { download } from "./download.js";
import { play } from "./play.js";
import { showProgress, showStop } from "./status.js";
import { GameWorker } from "./game-worker.js";

async function start() {
  const link = location.hash.slice(1);
  const isGenerator = /^mapgen(&|$)/.test(link);
  const worker = new GameWorker(isGenerator ? "./generator-worker.js" : "./worker.js");
  const firsts = [contents.game, ...contents.art.slice(0, 1)];
  const total = firsts.reduce((sum, file) => sum + file.size, 0);
  const received = firsts.map(() => 0);
  const fetching = firsts.map((file, index) =>
    download(file, (bytes) => {
      received[index] = bytes;
      showProgress("Polterex", received.reduce((sum, it) => sum + it) / total);
    }),
  );
  const compiling = fetching[0].then(async (packed) => {
    const code = new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")));
    return WebAssembly.compile(await code.arrayBuffer());
  });
  const [module, art] = await Promise.all([compiling, fetching[1]]);
  await worker.giveArt(0, art);
  if (isGenerator) (await import("./generator.js")).showGenerator(worker, link);
  else play(worker);
  worker.post({ kind: "start", module, address: location.href.replace(/#.*/, ""), link });
}

addEventListener("hashchange", () => location.reload());
start().catch((cause) => showStop(`Polterex could not start in this browser. ${cause}`));
