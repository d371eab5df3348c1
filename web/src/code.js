// In a worker: unpacks the game's code, and makes it ready to be called.

import startGame from "./game.js";
import startUnpacker, { unpack } from "./unpacker.js";

/** @param {Blob[]} files As `contents.code` lists them. */
export async function takeCode(files) {
  const [unpacker, packed] = await Promise.all(files.map((file) => file.arrayBuffer()));
  await startUnpacker({ module_or_path: unpacker });
  const code = /** @type {Uint8Array<ArrayBuffer>} */ (unpack(new Uint8Array(packed)));
  return startGame({ module_or_path: code });
}
