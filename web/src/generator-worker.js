// The city generator, on a thread of its own.

import { takeArt } from "./art.js";
import { takeCode } from "./code.js";
import { Generator } from "./game.js";
import { post, receive } from "./outbox.js";

/** @type {Generator | undefined} */
let generator;

receive(async (message) => {
  if (message.kind === "art") {
    takeArt(message.bundle, message.bytes);
  } else if (message.kind === "code") {
    await takeCode(message.files);
  } else if (message.kind === "start") {
    generator = new Generator();
    post({ kind: "controls", controls: JSON.parse(generator.controls()) });
  } else if (message.kind === "make") {
    try {
      const bytes = generator?.make(JSON.stringify(message.settings), message.product);
      post({ kind: "made", bytes: /** @type {Uint8Array<ArrayBuffer>} */ (bytes) });
    } catch (fault) {
      if (typeof fault !== "string") throw fault;
      post({ kind: "made", fault });
    }
  }
});
