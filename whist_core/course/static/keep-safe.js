// Safari deletes a site's storage after seven days of use with no visit, unless it is on the home screen.
// Binder has a new address each time, which the storage does not follow.
// So once there is work to lose, the course page and each lesson's end offer ways to keep it.
import { progress } from "./device.js";
import { dialogInSteps } from "./dialog-steps.js";
import { onProgress } from "./finished.js";
import { saveProgress } from "./saving.js";

const { dialog, say } = dialogInSteps("site-keep-safe");
// Every browser on an iPad or iPhone gives this vendor, and has the same rule.
const isSafari = navigator.vendor.startsWith("Apple");
const isInstalled = navigator.standalone || matchMedia("(display-mode: standalone)").matches;

if ((isSafari && !isInstalled) || dialog.querySelector("[data-binder]")) {
  onProgress(() => document.documentElement.toggleAttribute("data-work-at-risk", progress.hasWork(progress.read())));
}

dialog.querySelector(".site-gold").onclick = () => say(saveProgress());
