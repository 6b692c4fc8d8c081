// The service worker, which keeps a whole build on the device. build.py puts SITE in front of it.
// A `lasting` file's name changes with its content. The `changing` ones are mostly pages.
/* global SITE */
const OURS = `whist:${self.registration.scope}:`;
const CACHE = OURS + SITE.build;
const address = (name) => new URL(name.split("/").map(encodeURIComponent).join("/"), self.registration.scope).href;
// One name for each way of writing an address. Some hosts drop ".html".
function keyOf(url) {
  const { origin, pathname } = new URL(url);
  const path = pathname.replace(/(\/)index(\.html)?$|\.html$/, "$1");
  return origin + path.replace(/%[0-7][0-9A-F]/gi, (escape) => (/%(23|25|2F|3F)/i.test(escape) ? escape : decodeURIComponent(escape)));
}

/** A host in the middle of an upload, or a filter, may send something else with no complaint. */
async function fetched(name, cache) {
  const response = await fetch(address(name), { cache });
  const type = response.headers.get("Content-Type") ?? "";
  const body = await response.blob();
  const isPage = name.endsWith(".html");
  const isOurs = isPage ? (await body.text()).includes(`data-build="${SITE.build}"`) : !type.includes("html");
  if (!response.ok || !isOurs) throw new Error(`${name} is not this build's.`);
  // A response that was redirected could not be used for a page.
  return new Response(body, { headers: { "Content-Type": type } });
}

/** Nothing is stored until everything has come. If any file fails, the last build stays. */
async function keepAll() {
  const files = await Promise.all([
    ...SITE.lasting.map(async (name) => [name, (await caches.match(keyOf(address(name)))) ?? (await fetched(name, "default"))]),
    ...SITE.changing.map(async (name) => [name, await fetched(name, "no-cache")]),
  ]);
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([name, response]) => cache.put(keyOf(address(name)), response)));
  await self.skipWaiting();
}

/** The build before this one is kept too, since a page of it may still be open. */
async function tidy() {
  const older = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request) {
  const key = keyOf(request.url);
  const isLasting = /\/whist\/(static|python|art)-/.test(key);
  return (await caches.match(key, { cacheName: CACHE })) ?? (isLasting && (await caches.match(key)));
}

self.addEventListener("install", (event) => event.waitUntil(keepAll()));
self.addEventListener("activate", (event) => event.waitUntil(tidy()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(self.registration.scope)) return;
  event.respondWith(answer(request).then((kept) => kept || fetch(request)));
});
