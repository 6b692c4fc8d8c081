// One of the teacher's live pages.
import { storedText } from "../device.js";
import { adoptDraft } from "./adopt-draft.js";
import { saveExport } from "./exports.js";
import { areHidden, followHiding } from "./hiding.js";
import { keepKey } from "./proof.js";
import { ask } from "./requests.js";
import { showScreen } from "./screen.js";

const say = (words) => (document.getElementById("board-key-said").textContent = words);
const all = (selector) => [...document.querySelectorAll(`#class-screen ${selector}`)];
// The long pages, by the key of their first group. `showing` is the one in sight, if either is.
const LONG_PAGES = ["overview", "plan"];
const planTop = storedText(`whist-plan-top:${location.pathname}`, "sessionStorage");
let screen, place, showing;

const effects = {
  pause: ({ is_paused }) => history.replaceState(null, "", location.pathname + (is_paused ? "?paused=1" : "") + location.hash),
  // The page keeps the key, so a screen asks the page to make these requests.
  export: ({ name }) => saveExport(`${document.documentElement.dataset.base}whist/board/${name}`),
  async "change-key"() {
    const { key, reason } = await ask("PUT", "board/key");
    if (key) keepKey(key);
    say(key ? "The key has changed. The new link is in the window where whist serve runs." : reason);
    screen.restart();
  },
  async lock() {
    const { ok, reason } = await ask("DELETE", "board/key");
    if (!ok) return say(reason);
    keepKey("");
    location.reload();
  },
};

/** A websocket is not told why it failed. If the key has changed, the results must leave the page. */
async function lockIfRefused() {
  if ((await ask("GET", "board")).status === 403) location.reload();
}

function notePlace({ target }) {
  if (!showing) return;
  const folds = all("details[open]").map(({ dataset }) => dataset.key);
  place = { top: scrollY, folds, key: target.closest("button")?.dataset.key };
}
addEventListener("click", notePlace, true);

// After a look at another tab, the plan opens at the minute that the teacher had reached.
if (planTop.read()) place = { top: Number(planTop.read()), folds: [] };
addEventListener("click", () => showing === "plan" && planTop.write(String(scrollY)), true);

/** The results and the plan have styles of their own, and come back as the teacher left them. */
function drawn({ below, status }) {
  // On a phone, what came of a rename is below the foot of the screen.
  if (location.hash && status.text) all(".whist-status")[0].scrollIntoView({ block: "nearest" });
  const page = LONG_PAGES.find((key) => key === below[0]?.key);
  if (page === showing) return;
  showing = page;
  for (const key of LONG_PAGES) document.body.classList.toggle(`class-${key}`, key === page);
  if (!page || !place) return scrollTo(0, 0);
  for (const fold of all("details")) fold.open = place.folds.includes(fold.dataset.key);
  all(`button[data-key="${place.key}"]`)[0]?.focus();
  scrollTo(0, place.top);
}

adoptDraft();
followHiding(() => {
  const check = "public" in document.documentElement.dataset ? "Is this device online?" : "Is the laptop awake, and the lesson started?";
  const lost = `The board has lost its connection, so this may be out of date. ${check}`;
  // Back to the results, so that Show names never brings up a pupil's secret code.
  history.replaceState(null, "", location.pathname + location.search);
  if (screen) screen.restart();
  else screen = showScreen({ about: () => ({ hides_names: areHidden() }), lost, drawn, effects, failed: lockIfRefused });
});
