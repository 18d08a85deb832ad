// A service worker that keeps the app's own files, so that a reload works while the server is out of reach.
// It never touches the API. Browsers allow it only on https and localhost.

const CACHE = "casekeeper";
const PATIENCE = 3000;
// Once the server has failed to give the page, its many modules do not each wait for it too.
let inReach = true;

addEventListener("install", (event) => {
  skipWaiting();
  event.waitUntil(keepEverything());
});

addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { pathname } = new URL(event.request.url);
  if (pathname === "/") inReach = true;
  if (pathname === "/" || pathname.startsWith("/app/")) event.respondWith(freshOrKept(pathname));
});

async function keepEverything() {
  const files = await (await fetch("/app/files.json")).json();
  await (await caches.open(CACHE)).addAll(files);
}

async function freshOrKept(path) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(path);
  if (kept && !inReach) return kept;
  try {
    const response = await fetch(path, kept && { signal: AbortSignal.timeout(PATIENCE) });
    if (response.ok) await cache.put(path, response.clone());
    if (response.status < 500) return response;
  } catch {
    // The kept copy answers instead.
  }
  inReach = false;
  return kept ?? Response.error();
}
