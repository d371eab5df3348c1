// Plays offline from what the page has kept. It is the same in every version.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** In milliseconds. A line that is up but dead is given this long before the kept page is used. */
const PATIENCE = 4000;

/**
 * The host's page comes first, since it may be newer. Any other file never changes.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const { scope } = worker.registration;
  const address = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  if (request.mode !== "navigate" || address !== scope) {
    return (await caches.match(request)) ?? fetch(request);
  }
  const kept = await caches.match(scope);
  if (!kept) return fetch(request);
  const fresh = fetch(scope, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE) });
  return fresh.then((it) => (it.ok && !it.redirected ? it : kept)).catch(() => kept);
}

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(worker.registration.scope))
    event.respondWith(answer(event.request));
});
