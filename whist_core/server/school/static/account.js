// A teacher's account: the link that adds a device, and signing out.
import { ask } from "./requests.js";

const [trouble, device, square, add] = ["trouble", "device", "square", "add"].map((id) => document.getElementById(`account-${id}`));
const link = device?.querySelector("input");
let tooOld;

/** @param {{link: string, square: string} | null} offer */
function draw(offer) {
  clearTimeout(tooOld);
  square.innerHTML = offer?.square ?? "";
  link.value = offer?.link ?? "";
  device.hidden = !offer;
  if (offer) tooOld = setTimeout(() => draw(null), 1000 * Number(device.dataset.seconds));
}

add?.addEventListener("click", async () => {
  // Each link ends the one before, so two answers must not cross.
  if (add.hasAttribute("aria-disabled")) return;
  add.setAttribute("aria-disabled", "true");
  const reply = await ask("PUT", "account/device");
  add.removeAttribute("aria-disabled");
  trouble.textContent = reply.reason ?? "";
  draw(reply.ok ? reply : null);
});
link?.addEventListener("focus", () => link.select());

for (const button of document.querySelectorAll("[data-ends]")) {
  const what = button.getAttribute("data-ends");
  button.addEventListener("click", async () => {
    const { status, reason } = await ask("DELETE", `account/${what}`);
    // A refusal means that this device was signed out already, but says nothing of the others.
    if (status === 204 || (status === 403 && what === "session")) return location.replace("/whist/sign-in");
    button.closest("dialog")?.close();
    trouble.textContent = reason;
  });
}

// They were hidden while a press would have done nothing.
for (const buttons of document.querySelectorAll(".account .site-buttons")) buttons.removeAttribute("hidden");
