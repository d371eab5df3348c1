// Fetches the game's files, and keeps them for playing offline.

/** @import { Download } from "./contents.js" */
import contents from "./contents.js";
import { GONE, RETRYING, pauseAfter } from "./retrying.js";
import { showAside, showProgress, showStop } from "./status.js";

const here = new URL("./", import.meta.url);
const site = new URL("../", here);
/** Each version has its own. There is none on a host with no HTTPS, or in some private windows. */
const shelf = (async () => caches.open(here.href))().catch(() => undefined);

/**
 * Tries until it has the whole file.
 * @param {Download} file
 * @param {(bytes: number) => void} [onProgress] Left out for what nobody is waiting for.
 * @returns {Promise<Blob>}
 */
export async function download(file, onProgress) {
  const url = new URL(file.url, here);
  for (let failures = 0; ; failures++) {
    const response = await fetch(url, failures ? { cache: "reload" } : {}).catch(() => undefined);
    const whole = response?.ok && (await read(response, onProgress).catch(() => undefined));
    if (whole && whole.size === file.size) {
      if (failures) showAside("");
      void shelf.then((it) => it?.put(url, new Response(whole))).catch(() => undefined);
      return whole;
    }
    console.warn(`fetch=failed ${file.url}`);
    const isGone = response?.status === 404 && (await isOutdated());
    if (isGone && onProgress) showStop(GONE);
    (onProgress ? showProgress : showAside)(isGone ? GONE : RETRYING);
    await new Promise((wake) => setTimeout(wake, pauseAfter(failures)));
  }
}

/**
 * @param {Response} response
 * @param {(bytes: number) => void} [onProgress]
 */
function read(response, onProgress) {
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, next) {
      received += chunk.length;
      onProgress?.(received);
      next.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).blob();
}

/** Whether the host's page is now another version's. */
async function isOutdated() {
  const page = await fetch(site, { cache: "no-cache" }).catch(() => undefined);
  return page?.ok && !(await page.text()).includes(here.href.slice(site.href.length));
}

/** Whether all of this version has been kept. */
export async function isKept() {
  return Boolean(await (await shelf)?.match(site));
}

/**
 * Fetches the rest of the art in turn, and then keeps the page for playing offline.
 * @param {(bundle: number, file: Blob) => Promise<void>} use
 */
export async function fetchTheRest(use) {
  const registered = navigator.serviceWorker?.register(new URL("sw.js", site));
  const isServed = registered?.then(() => navigator.serviceWorker.ready).catch(() => undefined);
  for (const [bundle, file] of contents.art.entries()) {
    if (bundle > 0) await use(bundle, await download(file));
  }
  try {
    if (await isServed) await keep();
  } catch (cause) {
    console.warn(`offline=refused ${cause}`);
  }
}

/** The page goes in last, so a version that is half kept is never opened. Then the older ones go. */
async function keep() {
  const cache = await shelf;
  if (!cache) return;
  const others = ["contents.js", "icon.png", "index.html", ...contents.scripts];
  for (const name of [...others, ...[...contents.code, ...contents.art].map((file) => file.url)]) {
    const url = new URL(name, here);
    if (!(await cache.match(url))) await cache.add(url);
  }
  // A host may have answered by way of a redirect, which a page must not be served with.
  const page = await cache.match(new URL("index.html", here));
  await cache.put(
    site,
    new Response(await page?.text(), { headers: { "Content-Type": "text/html" } }),
  );
  for (const name of await caches.keys()) {
    if (name.startsWith(`${site.href}v-`) && name !== here.href) await caches.delete(name);
  }
  console.info("offline=ready");
}
