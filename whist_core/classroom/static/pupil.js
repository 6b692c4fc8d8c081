// The strip under the top bar, and the dialog in which a pupil joins, carries on or hands over.
import { progress } from "../device.js";
import { showStep } from "../dialog-steps.js";
import { adopt } from "./adopt.js";
import { DIALOG, STRIP, TITLES } from "./joining.js";
import { ENDED, hasEnded } from "./line.js";
import { member, update } from "./member.js";
import { enter, news } from "./sync.js";

// Longer than a teacher talks, and shorter than a lesson on something else.
const MAY_BE_SOMEONE_ELSE_MS = 20 * 60_000;
const LOOK_MS = 5_000;

const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const strip = make("aside", { className: "class-strip", innerHTML: STRIP, hidden: true });
const dialog = make("dialog", { className: "site-dialog site-small class-dialog", innerHTML: DIALOG });
const styles = make("link", { rel: "stylesheet", href: new URL("forms.css", import.meta.url) });
strip.setAttribute("aria-label", "Your class");
dialog.setAttribute("aria-labelledby", "class-title");
styles.onload = styles.onerror = () => (strip.hidden = false);
document.head.append(styles);
document.querySelector(".site-top").after(strip, dialog);

const part = (name) => document.getElementById(`class-${name}`);
const form = part("form");
let step, asking, scanned;

function draw() {
  const me = member.read();
  showStep(strip, me ? "in" : "out");
  for (const place of document.querySelectorAll("[data-nickname]")) place.textContent = me?.nickname ?? "";
  part("code").textContent = me?.code ?? "";
  part("unkept").hidden = member.isKept();
  const needsMember = step === "card" || step === "leave";
  if (dialog.open && step !== "scanned" && needsMember !== Boolean(me)) go(me ? "card" : "choose");
}

function go(name) {
  step = name;
  showStep(dialog, name);
  part("title").textContent = TITLES[name];
  part("whose").hidden = !progress.hasWork(progress.read()) || Boolean(member.read());
  // Only an answer settles who is here, and a secret code must be read. The teacher's line waits for both.
  dialog.toggleAttribute("data-insists", name === "leave" || name === "card");
  part("close").hidden = isQuiet();
  part("refusal").replaceChildren();
  if (name === "choose") form.reset();
  if (!dialog.open) dialog.showModal();
  const controls = dialog.querySelectorAll(".site-dialog-body :is(input, button)");
  [...controls].find((control) => !control.closest("[hidden]"))?.focus();
}

function refuse(reason, field) {
  part("refusal").replaceChildren(make("p", { className: "site-warning", textContent: reason }));
  field?.focus();
  // The reason has taken some of the fields' room.
  document.activeElement.scrollIntoView({ block: "nearest" });
}

async function submit() {
  const { nickname, code, whose } = form.elements;
  const byCard = step === "scanned";
  if (!byCard && !nickname.value.trim()) return refuse("Type a nickname first.", nickname);
  if (step === "carry-on" && !code.value.trim()) return refuse("Type your secret code too.", code);
  if (!part("whose").hidden && !whose.value) return refuse("Say if the work is yours.", whose[0]);
  if (asking) return;
  asking = true;
  const given = byCard ? { card: scanned } : { nickname: nickname.value, code: code.value };
  const reason = await enter(byCard ? "carry-on" : step, given, whose.value !== "other" && !member.read());
  asking = false;
  if (reason) refuse(reason);
  else if (byCard) dialog.close();
}

form.onsubmit = (event) => {
  event.preventDefault();
  submit();
};

/** A sign-in card's square ends its address with a secret, which must not stay there. */
function takeCard() {
  const [, card] = location.hash.match(/^#card=(.*)/) ?? [];
  if (card === undefined) return;
  history.replaceState(null, "", location.pathname);
  if (card === member.read()?.token) return update(card, { active: Date.now() });
  scanned = card;
  form.reset();
  go("scanned");
  if (part("whose").hidden) submit();
}

for (const button of document.querySelectorAll(".class-strip [data-go], .class-dialog [data-go]")) {
  button.onclick = () => go(button.dataset.go);
}
part("leave").onclick = () => progress.clear();
part("stay").onclick = () => update(member.read()?.token, { active: Date.now() });

dialog.addEventListener("cancel", (event) => isQuiet() && event.preventDefault());
dialog.addEventListener("close", () => {
  if (step !== "scanned" && !document.activeElement.offsetParent) strip.querySelector("button:not([hidden])").focus();
  checkWhoIsHere();
});

/** A page with tables tells of the lesson's end in its own alert. */
function showNews({ detail }) {
  const ended = hasEnded() && !document.getElementById("lesson-trouble");
  const gone = "Your teacher has signed you out. Your work is still on this device.";
  const words = detail.gone ? gone : ended ? ENDED : (detail.trouble ?? "");
  if (part("news").textContent !== words) part("news").textContent = words;
  draw();
}

news.addEventListener("change", showNews);
addEventListener("whist-lesson", showNews);

/** After a long quiet, the next class may have picked this device up. */
function isQuiet() {
  const me = member.read();
  return Boolean(me) && Math.abs(Date.now() - me.active) > MAY_BE_SOMEONE_ELSE_MS;
}

function checkWhoIsHere() {
  const asks = isQuiet() && !(dialog.open && ["leave", "scanned"].includes(step)) && !document.hidden;
  if (asks) go("leave");
  return asks;
}

/** The tap or key that brings up the question neither answers it nor plays a card. */
function noteActivity(event) {
  const me = member.read();
  if (checkWhoIsHere()) {
    event.preventDefault();
    event.stopPropagation();
  } else if (me && !isQuiet() && Date.now() - me.active > LOOK_MS) {
    update(me.token, { active: Date.now() });
  }
}

addEventListener("click", noteActivity, true);
addEventListener("keydown", noteActivity, true);
document.addEventListener("visibilitychange", checkWhoIsHere);
setInterval(checkWhoIsHere, LOOK_MS);
addEventListener("hashchange", takeCard);
draw();
// A scanned card waits, in case it belongs to whoever was signed in before.
adopt().finally(() => {
  takeCard();
  checkWhoIsHere();
});
