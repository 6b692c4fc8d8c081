// The service worker, which keeps a whole build on the device. assets.py puts SITE in front of it.
/* global SITE */
const OURS = `whist:${self.registration.scope}:`;
const CACHE = OURS + SITE.edition;
// A page or worker is bound only by the policy that it is served with.
const KEPT_HEADERS = ["content-type", "content-security-policy", "referrer-policy", "x-content-type-options"];
const address = (name) => new URL(name.split("/").map(encodeURIComponent).join("/"), self.registration.scope).href;
// One name for each way of writing an address. Some hosts drop ".html".
function keyOf(url) {
  const { origin, pathname } = new URL(url);
  // A school has one copy of the pages of all its classes.
  const path = pathname.replace(/^\/c\/[a-z0-9]{6}\//, "/c/000000/").replace(/(\/)index(\.html)?$|\.html$/, "$1");
  return origin + path.replace(/%[0-7][0-9A-F]/gi, (escape) => (/%(23|25|2F|3F)/i.test(escape) ? escape : decodeURIComponent(escape)));
}

const KEYS = new Set(Object.keys(SITE.files).map((name) => keyOf(address(name))));

// Such a folder is named for what it holds, so any build's copy of a file in it will do.
const isLasting = (key) => /^whist\/(files\/)?(static|python|art)-/.test(key.slice(keyOf(self.registration.scope).length));

/** A host in the middle of an upload, or a filter, may send something else with no complaint. */
async function fetched(name, cache) {
  const integrity = SITE.files[name];
  const response = await fetch(address(name), { cache, integrity });
  const body = await response.blob();
  // A page has no hash, since some hosts add to pages.
  const isOurs = integrity || new RegExp(`data-build="${SITE.build}".*</html>`, "s").test(await body.text());
  if (!response.ok || !isOurs) throw new Error(`${name} is not this build's.`);
  // A response that was redirected could not be used for a page.
  return new Response(body, { headers: [...response.headers].filter(([header]) => KEPT_HEADERS.includes(header)) });
}

/** From an earlier build, or else the browser's own cache, or else the host. */
async function found(name) {
  const key = keyOf(address(name));
  const kept = isLasting(key) && (await caches.match(key));
  return [key, kept || (await fetched(name, "force-cache").catch(() => fetched(name, "reload")))];
}

/** If any file does not come, or there is no room for it, the last build stays as it was. */
async function keepAll() {
  const files = await Promise.all(Object.keys(SITE.files).map(found));
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  try {
    for (const [key, response] of files) await cache.put(key, response);
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

/** Another site at the same host, such as NAME.github.io, can empty our cache. */
async function mend() {
  const kept = (await caches.has(CACHE)) ? await (await caches.open(CACHE)).keys() : [];
  if (kept.length < Object.keys(SITE.files).length) await keepAll();
}

/** The build before this one is kept too, since a page of it may still be open. */
async function tidy() {
  const older = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** A class names its pages as Voilà does. A school redirects those names, and so must we with no network. */
function pageMeant(url) {
  const page = new URL(url);
  const [, base, lesson] = page.pathname.match(/^(\/c\/[a-z0-9]{6}\/)voila\/(?:tree|render\/([^/]+)\.ipynb)$/) ?? [];
  return base && Object.assign(page, { pathname: lesson ? `${base}${lesson}.html` : base }).href;
}

async function answer(key) {
  return (await caches.match(key, { cacheName: CACHE })) ?? (isLasting(key) && (await caches.match(key)));
}

self.addEventListener("install", (event) => event.waitUntil(keepAll().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(tidy()));
// A page asks whether the course is kept, and is answered only once it is.
let mending;
self.addEventListener("message", (event) => {
  mending ??= mend().finally(() => (mending = null));
  event.waitUntil(mending.then(() => event.source.postMessage("kept")));
});
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(self.registration.scope)) return;
  const key = keyOf(request.url);
  const page = pageMeant(request.url);
  if (page) event.respondWith(Response.redirect(page));
  // All else, such as a class's board, goes to the host just as the browser would send it.
  else if (KEYS.has(key) || isLasting(key)) event.respondWith(answer(key).catch(() => null).then((kept) => kept || fetch(request)));
});
