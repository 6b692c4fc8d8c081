// Safari deletes a site's storage after seven days of use with no visit, unless it is on the home screen.
// Binder has a new address each time, which the storage does not follow.
// So once there is work to lose, the course page and each lesson's end offer ways to keep it.
import { progress } from "./device.js";
import { onProgress } from "./finished.js";

const dialog = document.getElementById("site-keep-safe");
// Every browser on an iPad or iPhone gives this vendor, and has the same rule.
const isSafari = navigator.vendor.startsWith("Apple");
const isInstalled = navigator.standalone || matchMedia("(display-mode: standalone)").matches;

if ((isSafari && !isInstalled) || "binder" in dialog.dataset) {
  onProgress(() => document.documentElement.toggleAttribute("data-work-at-risk", progress.hasWork(progress.read())));
}

// It saves just what Progress saves.
const said = dialog.querySelector(".site-said");
dialog.querySelector(".site-gold").onclick = () => {
  document.getElementById("site-save").click();
  const progressSaid = document.getElementById("site-said");
  said.replaceChildren(...progressSaid.childNodes);
};
dialog.addEventListener("close", () => said.replaceChildren());
