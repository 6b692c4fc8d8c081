// Takes from the worker all that it shares with the site's pages, before it runs a student's code.
//
// A content security policy binds what a worker fetches, and not what it stores. With `caches`, code
// could plant a page that the service worker later gives to a teacher.

const STORAGE = ["caches", "cookieStore", "indexedDB", "webkitRequestFileSystem", "webkitRequestFileSystemSync",
  "webkitResolveLocalFileSystemURL", "webkitResolveLocalFileSystemSyncURL"];
const CHANNELS = ["BroadcastChannel", "EventSource", "Notification", "WebSocket", "WebSocketStream", "WebTransport"];
// A new worker would have everything again.
const WORKERS = ["SharedWorker", "Worker"];

/**
 * From its prototypes too, where a getter could still be found and called.
 * @param {object} holder
 * @param {string[]} names
 */
function remove(holder, names) {
  for (let link = holder; link; link = Object.getPrototypeOf(link)) {
    // This throws if the browser refuses, and then Python does not start.
    for (const name of names) delete link[name];
  }
}

export function seal() {
  remove(globalThis, [...STORAGE, ...CHANNELS, ...WORKERS]);
  remove(navigator, ["locks", "serviceWorker", "storage", "storageBuckets"]);
  // A blob's address is a page or script of this site.
  remove(URL, ["createObjectURL"]);
}
