// Keeps one whole release for offline use. A running game has all its files already, so a new release takes over
// without touching it, and shows at the next load.

/** @type {{ id: string, hashed: string[], plain: string[], guides: string[] }} Filled in by the build. */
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
  const body = await response.arrayBuffer();
  // A CDN may rewrite the other files, so only the wasm, which takes longest to upload, is held to its name.
  if (file.endsWith(".wasm") && !file.includes(await hashOf(body))) throw new Error(`${file} is not whole`);
  // A copy, since a redirected response can't answer a navigation.
  return [file, new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } })];
}

/** @param {ArrayBuffer} body */
async function hashOf(body) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body), 0, 5);
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** All or nothing: a release that is still being uploaded fails here, and the old one stays. */
async function install() {
  const files = await Promise.all([
    download("index.html", "no-cache"),
    ...release.plain.map((file) => download(file, "no-cache")),
    // The page has just fetched these. The browser's copy may also be a failure from before an upload was finished.
    ...release.hashed.map((file) => download(file, "force-cache").catch(() => download(file, "reload"))),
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

/**
 * A teacher's guide is kept once it has been read, so that children don't download it.
 * @param {string} file
 */
async function answerWithGuide(file) {
  const cache = await caches.open(cacheName);
  await download(file, "default").then(([, response]) => cache.put(file, response), () => {});
  return (await cache.match(file)) ?? fetch(file);
}

/** @param {string} file */
const isHashed = (file) => /^\w+-[0-9a-f]{10}\.\w+$/.test(file);

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { scope } = worker.registration;
  const address = event.request.url.split(/[?#]/)[0];
  const file = address.slice(scope.length) || "index.html";
  if (event.request.method !== "GET" || !address.startsWith(scope)) return;
  // Whatever else a site keeps in this folder is not the game's business.
  if (file === "index.html" || release.plain.includes(file) || isHashed(file)) event.respondWith(answer(event.request, file));
  else if (release.guides.includes(file)) event.respondWith(answerWithGuide(file));
});
