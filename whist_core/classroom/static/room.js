// Get ready, the first-time guide. server/room_check.py is the other end.
import { counted, setText, storedText } from "../device.js";
import { showStep } from "../dialog-steps.js";
import { askMyClasses } from "./requests.js";

const MS_BETWEEN_LOOKS = 2_000;
const page = document.getElementById("room");
const { id } = page.dataset;
/** @param {string} name */
const part = (name) => document.getElementById(`room-${name}`);
const causes = Object.fromEntries([...part("causes").children].map((item) => [item.getAttribute("data-cause"), item]));
// notices.js keeps here the address that the cards had when they were last opened.
const cardsOpened = storedText(`whist-cards-opened:${location.pathname}`);
// While this names a guide, the board shows the way back to it.
const guide = storedText("whist-guide", "sessionStorage");
let drawn, lastStage, timer;
let refusal = "";

/** @param {string} words */
function warn(words) {
  part("trouble").className = words && "site-warning";
  setText(part("trouble"), words);
}

/** Ticks the steps that are done, and makes the next one's button gold. */
function drawSteps({ pupils, stage, on_cards: address }) {
  const printed = cardsOpened.read();
  const hasCards = pupils > 0 && Boolean(printed) && printed === address;
  part("moved").hidden = !printed || !address || printed === address;
  const tick = (step) => part(step).querySelector(".board-count");
  Object.assign(tick("list"), { hidden: !pupils, textContent: `✓ ${counted(pupils, "pupil")}` });
  tick("cards").hidden = !hasCards;
  const next = stage === "closed" && (hasCards ? "device" : pupils ? "cards" : "list");
  for (const step of ["list", "cards", "device"]) part(step).querySelector(".site-button").classList.toggle("site-gold", step === next);
}

function drawDevice({ stage, devices, addresses: [address, ...others], square, causes: ranked, note }) {
  showStep(page, stage);
  if (!address) for (const element of page.querySelectorAll("[data-needs-address]")) element.hidden = true;
  for (const count of page.querySelectorAll("[data-devices]")) count.textContent = devices === 1 ? "A device has" : `${devices} devices have`;
  part("address").textContent = address ?? "";
  part("square").innerHTML = square;
  const more = causes["address"].querySelector("span");
  more.hidden = !others.length;
  more.querySelector("strong").textContent = others.join(" or ");
  part("causes").replaceChildren(...ranked.map((cause) => causes[cause]));
  part("causes").hidden = devices > 0;
  part("note").value = note;
  if (stage !== lastStage) part("help").open = stage === "silent";
  if (stage === "silent" && lastStage === "waiting") part("causes").firstElementChild.scrollIntoView({ block: "nearest" });
  lastStage = stage;
}

async function look() {
  const report = await askMyClasses("GET", `${id}/room/report`);
  clearTimeout(timer);
  if (report.status !== 403) timer = setTimeout(look, MS_BETWEEN_LOOKS);
  if (!report.ok) return warn(report.reason);
  warn(report.stage === "closed" ? refusal : "");
  part("cover").hidden = !report.covered;
  drawSteps(report);
  // Drawing the same again would unselect the note, and have a screen reader repeat the news.
  if (drawn === (drawn = JSON.stringify(report))) return;
  part("name").textContent = report.name;
  part("steps").hidden = false;
  drawDevice(report);
  if (report.stage === "working") guide.write("");
}

for (const step of ["list", "cards"]) {
  part(step).querySelector("a").onclick = () => guide.write(location.pathname);
}

part("start").onclick = async () => {
  refusal = (await askMyClasses("PUT", "lesson", { id })).reason ?? "";
  look();
};

part("lift").onclick = async () => {
  await askMyClasses("DELETE", "lesson/cover");
  look();
};

part("copy").onclick = async () => {
  part("note").select();
  try {
    await navigator.clipboard.writeText(part("note").value);
    part("copied").textContent = "Copied. Paste it into an email.";
  } catch {
    part("copied").textContent = "The note is selected. Copy it from there.";
  }
};

look();
