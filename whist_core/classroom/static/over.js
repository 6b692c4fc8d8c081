// What the teacher lays over a pupil's page: "Eyes up", or the class's question.
import { ignoreTaps, make, voice } from "../device.js";
import { member } from "./member.js";
import { fetchAgain } from "./sync.js";

// A finger that was on its way to a lesson's card must not cast a vote.
const UNTOUCHABLE_MS = 600;
const MS_BETWEEN_TRIES = 2000;

const dialog = make("dialog", { className: "class-over", tabIndex: -1 });
dialog.innerHTML = `
  <div class="class-eyes" role="alert"><span aria-hidden="true"></span><h2>Eyes up</h2><p>Look at your teacher.</p></div>
  <p class="class-asks"><span>A question for <bdi></bdi></span><button type="button" class="site-button">Not you?</button></p>
  <div class="class-question" data-whist-step></div>`;
const [eyes, top, place] = dialog.children;
const owl = eyes.firstChild;
document.body.prepend(dialog);

let covered = false;
let asked = false;
let code, table, stop;

/** Fetched on signing in, so that no question waits for it. */
async function tableCode(tries = 0) {
  const sheet = make("link", { rel: "stylesheet", href: new URL("../table.css", import.meta.url) });
  const styled = new Promise((onload, onerror) => Object.assign(sheet, { onload, onerror }));
  // First, so that a page's own rules for its tables still come after these.
  document.head.prepend(sheet);
  try {
    await styled;
    // A browser remembers that an address failed, so each try has its own.
    return await import(`../table.js${tries ? `?try=${tries}` : ""}`);
  } catch {
    sheet.remove();
    await new Promise((again) => setTimeout(again, MS_BETWEEN_TRIES));
    return tableCode(tries + 1);
  }
}

/** Whether the page is asking who is here, or showing a secret code. Neither may be covered or left. */
export const mustWait = () => Boolean(document.querySelector("dialog[open][data-insists]"));

function draw() {
  const waits = !dialog.open && mustWait();
  eyes.hidden = !covered;
  top.hidden = place.hidden = covered;
  top.querySelector("bdi").textContent = member.read()?.nickname ?? "";
  dialog.setAttribute("aria-label", covered ? "Eyes up" : "Your teacher's question");
  if (!(covered || asked) || waits) dialog.close();
  else if (!dialog.open) {
    voice.stop();
    dialog.showModal();
    dialog.focus();
  }
  if (asked && !stop) begin();
  if (!asked && stop) end();
}

function begin() {
  stop = table.drawIn(place);
  ignoreTaps(place, UNTOUCHABLE_MS);
  if (voice.isUnasked()) voice.read(place.firstChild);
}

function end() {
  stop();
  stop = null;
  place.replaceChildren();
  // The server has added the pupil's votes to their record.
  fetchAgain();
}

export function coverScreen(isCovered) {
  covered = isCovered;
  draw();
}

let line = 0;

/** A message from the server's presenter, whose scene has a prompt while there is a question. */
export async function hearBallot(message, send) {
  const heardOn = line;
  const { connectTable, drawCharacter } = await (code ??= tableCode());
  if (!owl.firstChild) owl.append(drawCharacter("owl", "calm"));
  if (heardOn !== line) return;
  if (message.first) {
    asked = false;
    draw();
    table = connectTable(message.first, send);
  } else table.receive(message);
  const scene = message.first ?? message.scene;
  if (scene) asked = Boolean(scene.prompt);
  draw();
}

/** Takes down the cover and the question when the connection is lost. */
export function hangUp() {
  line += 1;
  covered = asked = false;
  draw();
}

top.querySelector("button").onclick = () => document.querySelector('.class-strip [data-go="leave"]').click();
dialog.addEventListener("cancel", (event) => event.preventDefault());
addEventListener("whist-page", () => {
  // It is no longer modal, having left the document with the last page.
  dialog.removeAttribute("open");
  document.body.prepend(dialog);
  draw();
});
// A second Escape closes any dialog, and one that was in the way may have gone.
document.addEventListener("close", () => (covered || asked) && draw(), true);
