// The strip under the top bar, and the dialog in which a pupil joins, carries on or hands over.
import { make, progress, setText } from "../device.js";
import { showStep } from "../dialog-steps.js";
import { adopt } from "./adopt.js";
import { buttonFor, choose, inSchool, isShared, others, pupils, setShared, vacantChild } from "./household.js";
import { DIALOG, STRIP, TITLES } from "./joining.js";
import { sendLeftWork } from "./left-work.js";
import { ENDED, hasEnded } from "./line.js";
import { member, update } from "./member.js";
import { askToEnter, enter, isOffline, news } from "./sync.js";

// Longer than a teacher talks, and shorter than a lesson on something else.
const MAY_BE_SOMEONE_ELSE_MS = 20 * 60_000;
const LOOK_MS = 5_000;
// Only an answer settles who is here, and a secret code must be read. The teacher's line waits for these.
const INSISTENT = ["leave", "family", "forget", "device", "card"];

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
let step, asking, scanned, newcomer;

/** Whether a pupil stays signed in here when someone else has a turn. */
const remembers = () => inSchool && !isShared() && member.isKept();

function draw() {
  const me = member.read();
  showStep(strip, me ? "in" : others().length ? "family" : "out");
  for (const place of document.querySelectorAll("[data-nickname]")) place.textContent = me?.nickname ?? "";
  part("code").textContent = me?.code ?? "";
  part("code").classList.toggle("class-long", me?.code?.length > 8);
  part("unkept").hidden = member.isKept();
  if (!dialog.open) return;
  if (me && ["choose", "join", "carry-on"].includes(step)) go("card");
  if (!me && ["card", "leave", "forget"].includes(step)) go("choose");
}

function go(wanted) {
  const name = wanted === "leave" && others().length ? "family" : wanted;
  step = name;
  showStep(dialog, name);
  part("title").textContent = TITLES[name];
  part("whose").hidden = !progress.hasWork(progress.read()) || Boolean(member.read());
  dialog.toggleAttribute("data-insists", INSISTENT.includes(name));
  part("family").replaceChildren(...(name === "family" ? pupils().map(buttonFor) : []));
  part("to-forget").hidden = !remembers() || !member.read();
  part("no-loss").hidden = remembers();
  part("unshare").hidden = !inSchool || !isShared();
  part("close").hidden = needsAnswer();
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
  const { reason, ...answer } = await askToEnter(byCard ? "carry-on" : step, given);
  asking = false;
  if (reason) return refuse(reason);
  newcomer = { ...answer, byCard, keepWork: whose.value !== "other" };
  if (!remembers() || answer.child !== undefined || !pupils().length) return admit();
  part("newcomer").textContent = answer.card.nickname;
  go("device");
}

function admit() {
  enter(newcomer, { keepWork: newcomer.keepWork, beside: remembers() });
  if (newcomer.byCard) dialog.close();
  else go("card");
}

/** On a family's device the last pupil stays signed in, since their card may be at school. */
function handOver() {
  if (member.read() && remembers()) progress.chooseChild(vacantChild());
  else if (member.read()) progress.clear();
  go("choose");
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
  const known = others().find(({ token }) => token === card);
  if (known && (member.read() || !progress.hasWork(progress.read()))) {
    choose(known);
    return dialog.close();
  }
  scanned = card;
  form.reset();
  go("scanned");
  if (part("whose").hidden) submit();
}

for (const button of document.querySelectorAll(".class-strip [data-go], .class-dialog [data-go]")) {
  button.onclick = () => go(button.dataset.go);
}
part("leave").onclick = part("other").onclick = handOver;
part("family").onclick = ({ target }) => target.closest("button") && dialog.close();
part("forget").onclick = (event) => {
  // Closed first, or it would go on to ask who is joining.
  event.preventDefault();
  dialog.close();
  progress.clear();
};
part("unshare").onclick = () => {
  setShared(false);
  handOver();
};
part("ours").onclick = admit;
part("shared").onclick = () => {
  setShared(true);
  admit();
};
part("stay").onclick = () => update(member.read()?.token, { active: Date.now() });

dialog.addEventListener("cancel", (event) => needsAnswer() && event.preventDefault());
dialog.addEventListener("close", () => {
  if (step !== "scanned" && step !== "device" && !document.activeElement.offsetParent) strip.querySelector("button:not([hidden])").focus();
  checkWhoIsHere();
});

/** A page with tables tells of the lesson's end in its own alert. */
function showNews({ detail }) {
  const ended = hasEnded() && !document.getElementById("lesson-trouble");
  const gone = "Your teacher has signed you out. Your work is still on this device.";
  setText(part("news"), detail.gone ? gone : ended ? ENDED : (detail.trouble ?? ""));
  draw();
}

news.addEventListener("change", showNews);
addEventListener("whist-lesson", showNews);

/** After a long quiet, the next class may have picked this device up. */
function isQuiet() {
  const me = member.read();
  return Boolean(me) && Math.abs(Date.now() - me.active) > MAY_BE_SOMEONE_ELSE_MS;
}

/** Whether closing the dialog could leave one child working under another's name. */
function needsAnswer() {
  return isQuiet() || step === "device";
}

function checkWhoIsHere() {
  const asks = isQuiet() && !(dialog.open && ["leave", "family", "forget", "device", "scanned"].includes(step)) && !document.hidden;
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

/** Presses elsewhere on the page that need something from the class. */
function followPress(event) {
  const { target } = event;
  if (event.defaultPrevented) return;
  if (target.closest('[data-opens="site-hand-in"]')) document.querySelector("#site-hand-in input").value ||= member.read()?.nickname ?? "";
  if (target.closest("#site-not-yours")) go(member.read() ? "leave" : "choose");
  if (inSchool && isOffline() && target.closest('a[href*="whist/play"]')) {
    event.preventDefault();
    go("offline");
  }
}

addEventListener("click", noteActivity, true);
addEventListener("keydown", noteActivity, true);
document.addEventListener("visibilitychange", checkWhoIsHere);
setInterval(checkWhoIsHere, LOOK_MS);
addEventListener("hashchange", takeCard);
// A card that was scanned with no connection.
addEventListener("online", () => dialog.open && step === "scanned" && part("refusal").firstChild && submit());
addEventListener("click", followPress, true);
addEventListener("whist-page", () => {
  const wasOpen = dialog.open;
  // It is no longer modal, having left the document with the last page.
  dialog.removeAttribute("open");
  document.querySelector(".site-top").after(strip, dialog);
  if (wasOpen) dialog.showModal();
});
if (inSchool) sendLeftWork();
draw();
// A scanned card waits, in case it belongs to whoever was signed in before.
adopt().finally(() => {
  takeCard();
  checkWhoIsHere();
  // Or a lesson would be done as nobody. A table's page may be a guest's.
  if (!member.read() && others().length && !dialog.open && "build" in document.documentElement.dataset) go("leave");
});
