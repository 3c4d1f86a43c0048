// Keeps scripts, styles and fonts, and nothing else: pages and calls hold patient data.
// The server puts the list ASSETS before this line.
const CACHE = "readout-assets";

addEventListener("install", () => skipWaiting());

addEventListener("activate", (event) => {
  event.waitUntil(
    caches.open(CACHE).then(async (cache) => {
      const outdated = (await cache.keys()).filter(({ url }) => !ASSETS.includes(new URL(url).pathname));
      await Promise.all(outdated.map((request) => cache.delete(request)));
    }),
  );
});

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !ASSETS.includes(new URL(request.url).pathname)) return;
  event.respondWith(
    caches.open(CACHE).then(async (cache) => {
      const kept = await cache.match(request);
      if (kept) return kept;
      const response = await fetch(request);
      if (response.ok) event.waitUntil(cache.put(request, response.clone()));
      return response;
    }),
  );
});
