// Has the browser keep the course for use with no network, where it can.
import { python } from "./python.js";

// Only a page from HTTPS or localhost has one.
const { serviceWorker } = navigator;
const { base } = document.documentElement.dataset;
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

export function keepOffline() {
  if (!serviceWorker) return;
  serviceWorker.onmessage = () => {
    if (!isKept) navigator.storage?.persist?.();
    isKept = true;
    showKept();
  };
  // By then the big files are in the browser's own cache, and need not be fetched twice.
  python.addEventListener("change", lookForNews);
  // A tab on a tablet may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || lookForNews());
}
