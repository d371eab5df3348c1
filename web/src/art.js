// In a worker: the art that has come, and waiting for any that the game needs sooner.

import contents from "./contents.js";
import { post, showProgress, writeLog } from "./outbox.js";
import { GONE, RETRYING, pauseAfter } from "./retrying.js";

/** @type {Map<string, {bundle: number, start: number, length: number}>} */
const places = new Map();
for (const [bundle, { files }] of contents.art.entries()) {
  let start = 0;
  for (const [path, length] of files) {
    places.set(path, { bundle, start, length });
    start += length;
  }
}
/** @type {Map<number, ArrayBuffer>} */
const bundles = new Map();

/**
 * @param {number} bundle
 * @param {ArrayBuffer} bytes
 */
export function takeArt(bundle, bytes) {
  bundles.set(bundle, bytes);
}

export function artPaths() {
  return [...places.keys()];
}

/** @param {string} path */
export function hasArt(path) {
  return bundles.has(places.get(path)?.bundle ?? -1);
}

export function hasAllArt() {
  return bundles.size === contents.art.length;
}

/** @param {string} path */
export function readArt(path) {
  const place = places.get(path);
  if (!place) return undefined;
  if (!bundles.has(place.bundle)) {
    writeLog(false, `awaited=${path}`);
    bundles.set(place.bundle, waitFor(contents.art[place.bundle]));
  }
  return new Uint8Array(
    /** @type {ArrayBuffer} */ (bundles.get(place.bundle)),
    place.start,
    place.length,
  );
}

/**
 * The game is in the middle of a tick or a picture, so this cannot yield.
 * @param {import("./contents.js").Download} file
 * @returns {ArrayBuffer}
 */
function waitFor(file) {
  showProgress("Fetching more of the game");
  for (let failures = 0; ; failures++) {
    const request = new XMLHttpRequest();
    request.open("GET", new URL(file.url, import.meta.url), false);
    request.responseType = "arraybuffer";
    try {
      request.send();
      if (request.status === 200 && request.response.byteLength === file.size)
        return request.response;
    } catch {
      // The line is down, which is tried again as any other failure is.
    }
    writeLog(true, `fetch=failed ${file.url}`);
    if (request.status === 404 && failures >= 2) post({ kind: "stopped", words: GONE });
    showProgress(RETRYING);
    // Nothing can sleep here without headers that a static host does not send.
    for (const end = Date.now() + pauseAfter(failures); Date.now() < end;);
  }
}
