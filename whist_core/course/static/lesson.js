// A lesson's page: the loading screen.
import { keepTablesInSight } from "./keep-in-sight.js";
import { offerMute } from "./mute.js";
import { offerSlideshow } from "./slideshow.js";
import { showSteps } from "./steps.js";

const DRAWING_MS = 20_000;

/** The host calls this for the lesson in the page. A `signal` ends it, so that another may follow. */
export function openLesson(signal) {
  const { body } = document;
  const lesson = document.querySelector(".lesson");
  const steps = showSteps(signal);
  offerSlideshow(steps, signal);
  offerMute(signal);
  keepTablesInSight(lesson, signal);

  function reveal() {
    if (signal?.aborted || !body.classList.contains("lesson-loading")) return;
    body.classList.remove("lesson-loading");
    steps.begin();
  }

  async function revealOnceDrawn(drawing) {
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

  return { reveal, revealOnceDrawn };
}
