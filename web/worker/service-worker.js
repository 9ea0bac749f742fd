// Keeps one whole release for offline use. A running game has all its files already, so a new release takes over
// without touching it, and shows at the next load.

/** @type {{ id: string, hashed: string[], plain: string[] }} Filled in by the build. */
const release = JSON.parse(RELEASE);
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several copies of the game may share an origin.
const cachePrefix = `pozitia-initiala ${worker.registration.scope} `;
const cacheName = cachePrefix + release.id;

/**
 * @param {string} file
 * @param {RequestCache} cache
 * @returns {Promise<[string, Response]>}
 */
async function download(file, cache) {
  const response = await fetch(file, { cache });
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  // A copy, since a redirected response can't answer a navigation.
  return [file, new Response(await response.blob(), { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } })];
}

/** All or nothing: a release that is still being uploaded fails here, and the old one stays. */
async function install() {
  const files = await Promise.all([
    download("index.html", "no-cache"),
    ...release.plain.map((file) => download(file, "no-cache")),
    // The page has just fetched these, and a hashed name never changes its content.
    ...release.hashed.map((file) => download(file, "force-cache")),
  ]);
  const page = await files[0][1].clone().text();
  if (!release.hashed.every((file) => page.includes(file))) throw new Error("index.html is from another release");
  const cache = await caches.open(cacheName);
  await Promise.all(files.map(([file, response]) => cache.put(file, response)));
  await worker.skipWaiting();
}

/** The release before this one stays, for a page of it that is still loading. */
async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @param {string} file
 */
async function answer(request, file) {
  const kept = (await caches.match(file, { cacheName })) ?? (isHashed(file) ? await caches.match(file) : undefined);
  return kept ?? fetch(request);
}

/** @param {string} file */
const isHashed = (file) => /^\w+-[0-9a-f]{10}\.\w+$/.test(file);

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { scope } = worker.registration;
  const address = event.request.url.split(/[?#]/)[0];
  const file = address.slice(scope.length) || "index.html";
  // Whatever else a site keeps in this folder is not the game's business.
  const isOurs = file === "index.html" || release.plain.includes(file) || isHashed(file);
  if (event.request.method === "GET" && address.startsWith(scope) && isOurs) event.respondWith(answer(event.request, file));
});
