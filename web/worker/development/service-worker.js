// What `trunk serve` offers in place of the service worker. A worker that a release left at the same address would
// otherwise go on showing that release. This one takes over from it, leaves, and reloads the page.
const retiring = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

async function leave() {
  await retiring.registration.unregister();
  for (const page of await retiring.clients.matchAll({ type: "window" })) await page.navigate(page.url);
}

retiring.addEventListener("install", () => retiring.skipWaiting());
retiring.addEventListener("activate", (event) => event.waitUntil(leave()));
