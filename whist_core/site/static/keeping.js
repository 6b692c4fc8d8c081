// Has the browser keep the course for use with no network, where it can.
import { python } from "./python.js";

// Only a page from HTTPS or localhost has one.
const { serviceWorker } = navigator;
// The top of the site. In a school that is above the pages of any class.
const base = new URL(".", document.querySelector("link[rel=manifest]").href).pathname;
let isKept = false;

export function showKept() {
  const line = document.getElementById("site-kept");
  if (line) line.textContent = isKept ? "This course now works on this device with no internet." : "";
}

/** With no network, or a host in the middle of an upload, this fails and is tried another time. */
function lookForNews() {
  if (!python.ready) return;
  serviceWorker.register(`${base}offline.js`, { updateViaCache: "none" }).then((found) => found.update()).catch(() => {});
  if (!isKept) serviceWorker.ready.then(({ active }) => active.postMessage("kept?"));
}

/**
 * The address without its last slash is outside what a service worker may answer. But the host
 * redirects it, and a browser that has seen that redirect follows it again with no network.
 */
async function cacheRedirect() {
  if (base !== "/") await fetch(base.slice(0, -1), { cache: "force-cache" }).catch(() => {});
}

export function keepOffline() {
  if (!serviceWorker) return;
  serviceWorker.onmessage = async () => {
    if (isKept) return;
    isKept = true;
    navigator.storage?.persist?.();
    await cacheRedirect();
    showKept();
  };
  // By then the big files are in the browser's own cache, and need not be fetched twice.
  python.addEventListener("change", lookForNews);
  // A tab on a tablet may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || lookForNews());
}
