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
  const [firstArt] = contents.art;
  const wanted = [...contents.code, firstArt];
  const total = wanted.reduce((sum, file) => sum + file.size, 0);
  const received = new Map();
  /** @param {import("./contents.js").Download} file */
  const get = (file) =>
    download(file, (bytes) => {
      const sum = [...received.set(file, bytes).values()].reduce((a, b) => a + b);
      showProgress("Polterex", sum / total);
    });
  // The code is unpacked and compiled while the art comes.
  worker.post({ kind: "code", files: await Promise.all(contents.code.map(get)) });
  await worker.giveArt(0, await get(firstArt));
  if (isGenerator) (await import("./generator.js")).showGenerator(worker, link);
  else play(worker);
  worker.post({ kind: "start", address: location.href.replace(/#.*/, ""), link });
}

addEventListener("hashchange", () => location.reload());
start().catch((cause) => showStop(`Polterex could not start in this browser. ${cause}`));
