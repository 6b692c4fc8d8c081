// A lesson's page: the loading screen, the count of exercises done, and keeping one's place.
import { onProgress, tally } from "./finished.js";

const DRAWING_MS = 20_000;
const lesson = document.querySelector(".lesson");

export function reveal() {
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

export async function revealOnceDrawn(drawing) {
  // One broken table should not hide the rest.
  setTimeout(reveal, DRAWING_MS);
  await drawing;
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

onProgress(() => {
  const { done, total } = tally(lesson);
  const line = document.getElementById("lesson-done");
  if (!total || !line) return;
  line.textContent =
    done === total ? "★ You have finished this lesson!" : `You have done ${done} of ${total}.`;
});
