// A lesson's page: the loading screen, the count of exercises done, and keeping one's place.
import { watchConnection } from "./connection.js";
import { onProgress, tally } from "./finished.js";
import { showTrouble } from "./trouble.js";

const DRAWING_MS = 20_000;
const lesson = document.querySelector(".lesson");

function reveal() {
  if (!document.body.classList.contains("lesson-loading")) return;
  document.body.classList.remove("lesson-loading");
  if (history.state?.scrolled) scrollTo(0, history.state.scrolled);
  else document.getElementById(decodeURIComponent(location.hash.slice(1)))?.scrollIntoView();
  // Safari refuses to have the history written as often as a page scrolls.
  let pause;
  addEventListener("scroll", () => {
    clearTimeout(pause);
    pause = setTimeout(() => history.replaceState({ scrolled: scrollY }, ""), 300);
  });
}

/**
 * Voilà would draw the widgets itself, but it looks for each one's state for two seconds only, and
 * a state that arrives just then, as it does on a slow tablet, is reported as missing.
 */
async function drawWidgets() {
  const manager = window.jupyterapp.widgetManager;
  if (!manager.restoredStatus) await new Promise((resolve) => manager.restored.connect(resolve));
  const draw = async (place) => {
    const view = await manager.create_view(await manager.get_model(place.dataset.model));
    place.append(view.el);
    view.trigger("displayed");
  };
  await Promise.all([...lesson.querySelectorAll(".lesson-widget")].map(draw));
}

let drawing;
async function revealOnceDrawn() {
  // One broken table should not hide the rest.
  setTimeout(reveal, DRAWING_MS);
  await (drawing ??= drawWidgets());
  const waiting = new MutationObserver(check);
  function check() {
    if (lesson.querySelector(".whist:not([data-ready]), .lesson-widget > :empty")) return;
    waiting.disconnect();
    reveal();
  }
  waiting.observe(lesson, { subtree: true, childList: true, attributeFilter: ["data-ready"] });
  check();
}

history.scrollRestoration = "manual";

watchConnection((state) => {
  showTrouble(state);
  if (state === "connected") revealOnceDrawn();
  else reveal();
});

onProgress(() => {
  const { done, total } = tally(lesson);
  const line = document.getElementById("lesson-done");
  if (!total || !line) return;
  line.textContent =
    done === total ? "★ You have finished this lesson!" : `You have done ${done} of ${total}.`;
});
