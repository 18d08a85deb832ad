// A service worker that keeps one edition of the app's own files, so that a reload works while the server
// is out of reach. It never touches the API. Browsers allow it only on https and localhost.

const EDITION = new URLSearchParams(location.search).get("edition");
const PATIENCE = 3000;

addEventListener("install", (event) => event.waitUntil(keepThisEdition()));
addEventListener("activate", (event) => event.waitUntil(dropOtherEditions()));

addEventListener("fetch", (event) => {
  const { pathname } = new URL(event.request.url);
  if (pathname === "/") event.respondWith(freshPageOrKept());
  else if (pathname.startsWith(`/app@${EDITION}/`)) event.respondWith(keptOrFetched(pathname));
});

async function keepThisEdition() {
  const files = await (await fetch("/app/files.json")).json();
  await (await caches.open(EDITION)).addAll(files);
  await skipWaiting();
}

async function dropOtherEditions() {
  for (const name of await caches.keys()) if (name !== EDITION) await caches.delete(name);
  await clients.claim();
}

const keptOrFetched = async (path) => (await caches.match(path)) ?? fetch(path);

async function freshPageOrKept() {
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const page = await Promise.race([fetch("/"), tooLate]).catch(() => null);
  return page?.ok ? page : keptOrFetched("/");
}
