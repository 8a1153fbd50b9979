// The service worker. It keeps one version of the site whole, and serves only that.
// `cargo xtask site` puts the version's name and its files before this line.
/* global VERSION, FILES */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
// Another copy of the site may have another folder of the same host.
const PREFIX = `keypeg ${HOME} `;

async function fetchAll() {
  const page = await fetch(HOME, { cache: "no-cache" });
  // A host that is being updated may still serve the page of another version.
  if (!(await page.clone().text()).includes(VERSION))
    throw new Error("The page is not this version's.");
  const cache = await caches.open(PREFIX + VERSION);
  await cache.addAll(FILES);
  await cache.put(HOME, page);
}

/** A browser that is short of space may drop the files and keep this worker. */
async function refill() {
  const kept = await (await caches.open(PREFIX + VERSION)).keys();
  // Offline, or with a newer version on the host, this has to wait.
  if (kept.length <= FILES.length) await fetchAll().catch(() => {});
}

async function dropOthers() {
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && name !== PREFIX + VERSION) await caches.delete(name);
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
  return (
    (await caches.match(address, { cacheName: PREFIX + VERSION, ignoreVary: true })) ??
    fetch(request)
  );
}

/** Another tab would go on with the old version, and miss its files. */
async function takeOverIfAlone() {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(HOME)).length <= 1) await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(fetchAll()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOthers()));
worker.addEventListener("fetch", (event) => {
  event.respondWith(respond(event.request));
  if (event.request.mode === "navigate") event.waitUntil(refill());
});
worker.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
