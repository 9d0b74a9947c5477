/**
 * Keeps one whole version of the site for use offline. The builder sets `self.site` above this: the
 * version's name, its page, and the hash of each of its other files.
 */

const worker = /** @type {any} */ (self);
/** @type {{version: string, page: string, files: Record<string, string>}} */
const SITE = worker.site;
const { scope } = worker.registration;
const PREFIX = `decktop ${new URL(scope).pathname} `;
const CACHE = PREFIX + SITE.version;
const AT_ONCE = 6;

/** Fetches every file. If one is missing or has changed, this version is not installed. */
async function install() {
  const cache = await caches.open(CACHE);
  const waiting = Object.entries(SITE.files);
  async function fetchSome() {
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const [path, integrity] = next;
      const response =
        (await caches.match(path)) ??
        (await fetch(path, { integrity, cache: "force-cache" }).catch(() =>
          fetch(path, { integrity, cache: "reload" }),
        ));
      await cache.put(path, response);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, fetchSome));
  // A tab that is open goes on with its own version, whose files have other addresses.
  await worker.skipWaiting();
}

/** Drops older versions. Caches are listed in the order in which they were made. */
async function dropOlder() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const older = names.slice(0, Math.max(0, names.indexOf(CACHE)));
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const path = new URL(request.url).pathname.slice(new URL(scope).pathname.length);
  if (request.mode === "navigate" && ["", "index.html"].includes(path))
    return new Response(SITE.page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim());
worker.onfetch = (/** @type {any} */ event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(scope)) event.respondWith(answer(request));
};
// The tab that plays says which version it has. No other tab needs its files any more.
worker.onmessage = (/** @type {any} */ event) => {
  if (event.data === SITE.version) event.waitUntil(dropOlder());
};
