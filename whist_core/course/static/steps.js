// One step of a lesson on the screen, or all of them with ?view=page. The address says which step.
//
// The page owns the steps, the address and the stars. This is all that it and a table ask of each other.
//
// The page sets:
//   data-whist-step          on a step, whose tables then hide their own mute and full screen
//   --whist-fit              on a step that a lone table must fit inside; not for ?view=page or print
//   data-whist-words         on what is read aloud with the step
//   data-whist-deals         the address that Share puts a deal after
//   data-quiet               on <html>, if sound starts off
// A table sends `whist-drawn`, which bubbles, after each redraw. It sets:
//   data-solved, data-deep   on its root: the scene is solved; an inner activity, such as a game, is open
//   data-follows             on its root: the fragments, such as #deal=…, that mean its step and go to it alone
//   data-tone="wrong"        inside it, if the last try was wrong
//   data-fit, data-deep      on the step: the shape that its words must suit; put them away
//   data-style="primary"     on its gold button, beside which Continue is not gold
//   aria-keyshortcuts        on a button that the slideshow presses before it turns the step
// Its root has inWords(), layOut(), nextControl() and startAfresh().
import { progress, voice } from "./device.js";
import { onProgress, tally } from "./finished.js";
import { notePlace, placeIn } from "./place.js";
import { cheer, drawStars, offerVoice } from "./stars.js";
import { barOfSteps, linksByHeading } from "./step-bar.js";

const GOLD = '[data-style="primary"]:not([aria-disabled])';
const tableIn = (step) => step.element.querySelector(".whist");
const isLoading = () => document.body.classList.contains("lesson-loading");
const isPaged = () => !document.body.classList.contains("lesson-steps");

export function showSteps(signal) {
  const lesson = document.querySelector(".lesson");
  const next = document.getElementById("lesson-next");
  const { file } = lesson.dataset;
  const foot = next.closest("footer");
  const isPlace = document.body.classList.contains("lesson-place");
  const drawBar = isPlace ? linksByHeading() : barOfSteps(signal);

  const steps = [...lesson.querySelectorAll(".lesson-step")].map((element, index) => {
    const id = element.querySelector('[data-exercise]:not([data-exercise=""])')?.dataset.exercise;
    return { element, index, id, name: id ?? `step-${index + 1}` };
  });
  const end = steps.at(-1);
  // A place that is one table, with no stars to win and no last words, has nowhere to lead.
  const isLoneTable = isPlace && steps.length === 2 && !steps[0].id && !end.element.querySelector(".prose");
  if (isLoneTable) foot.style.display = "none";

  /** An exercise's id comes first, whatever else it could mean. Then "step-N", "end", a heading or a table's link. */
  function addressed() {
    const asked = new URLSearchParams(`name=${location.hash.slice(1)}`).get("name");
    const named = asked === "end" ? end : steps[asked.match(/^step-(\d+)$/)?.[1] - 1];
    const holding = ({ element }) => asked && element.querySelector(`#${CSS.escape(asked)}`);
    const following = (step) => /^\w+=/.test(asked) && tableIn(step)?.dataset.follows?.split(" ").includes(asked.split("=")[0]);
    return steps.find(({ id }) => id === asked) ?? named ?? steps.find(following) ?? steps.find(holding) ?? steps[0];
  }

  let current = addressed();

  // The exercises that the pupil is going through again. A reload keeps them, and another pupil does not.
  const again = () => (history.state?.owner === progress.owner() && history.state.again) || [];

  function isDone(step, { unfinished, stars }) {
    if (step === end) return stars > 0;
    return step.id ? !unfinished.includes(step.id) : placeIn(file).done.includes(step.name);
  }

  /** Work from an earlier visit counts, except in a place, or if the pupil is at it again or has opened something in it. */
  function mayGoOn(score) {
    const table = tableIn(current);
    if (!table || table.hasAttribute("data-solved")) return true;
    const busy = isPlace || again().length || table.matches("[data-deep]") || table.querySelector('[data-tone="wrong"]');
    return Boolean(current.id) && isDone(current, score) && !busy;
  }

  function draw() {
    const score = tally(lesson);
    const [was, ready] = [next.classList.contains("site-gold"), mayGoOn(score)];
    next.classList.toggle("site-gold", ready);
    if (was !== ready || !next.textContent) next.textContent = ready ? "Continue" : "Skip";
    next.hidden = current === end || (isPlace && !ready);
    const table = tableIn(current);
    const deep = isPlace ? Boolean(table?.matches("[data-deep]")) : current.element.dataset.deep === "yes";
    // Large type, or a question that lies over it, needs the title's room.
    current.element.classList.toggle("lesson-untitled", isLoneTable && Boolean(table?.matches("[data-large], [data-deep]")));
    foot.toggleAttribute("data-deep", deep);
    foot.toggleAttribute("data-ready", ready);
    foot.toggleAttribute("data-second", (deep || isPlace) && Boolean(table?.querySelector(GOLD)));
    drawBar(steps.map((step) => ({ ...step, done: isDone(step, score), current: step === current })));
    drawStars(score);
    return ready - was;
  }

  function focusOn({ element }) {
    const control = element.querySelector(".whist")?.nextControl?.();
    const onward = current === end ? element.querySelector(".lesson-turn .site-gold") : next.matches(".site-gold") && next;
    const solved = element.querySelector(".whist[data-solved]");
    const best = (solved ? onward : control) || onward || next;
    // A long step is read from its top, and the keys then scroll it.
    const far = element.contains(best) && best.getBoundingClientRect().top > element.getBoundingClientRect().bottom - 20;
    (far || !best.offsetWidth ? element : best).focus({ preventScroll: true });
  }

  function noteDone({ name }) {
    const { done } = placeIn(file);
    if (!done.includes(name) && !isLoading()) notePlace(file, { done: [...done, name] });
  }

  function show(step) {
    // A step of words alone is done once it is left.
    if (step !== current && current !== end && !tableIn(current)) noteDone(current);
    current = step;
    for (const { element } of steps) element.classList.toggle("lesson-current", element === step.element);
    draw();
    if (isLoading()) return;
    if (isPaged()) return step.index || location.hash ? step.element.scrollIntoView() : scrollTo(0, 0);
    tableIn(step)?.layOut?.();
    // Only now is it known whether an open game or deal needs the bar's room.
    draw();
    step.element.scrollTop = 0;
    notePlace(file, { step: step === end ? "end" : step.name });
    if (!document.querySelector("dialog[open]")) focusOn(step);
    if (voice.isUnasked()) voice.read(step.element);
    else voice.stop();
    if (step === end) cheer(tally(lesson));
  }

  function go(step, ids = []) {
    if (step !== current) history.pushState({ again: ids, owner: progress.owner() }, "", `#${step.name}`);
    if (ids.includes(step.id)) tableIn(step)?.startAfresh?.();
    show(step);
  }

  /** Forward or back by one. Forward goes to the next exercise that is being done again, if any is. */
  function turn(by) {
    const later = steps.find(({ id, index }) => index > current.index && again().includes(id));
    if (by > 0 && again().length) go(later ?? end, later ? again() : []);
    else if (steps[current.index + by]) go(steps[current.index + by]);
  }

  /** Steps, unless the address asks for the page and this is no slideshow. */
  function chooseView(slideshow = false) {
    const paged = new URLSearchParams(location.search).get("view") === "page" && !slideshow;
    document.body.classList.toggle("lesson-steps", !paged);
    show(current);
  }

  function begin() {
    const { scrolled } = history.state ?? {};
    // Only now do the tables say which links they follow.
    show(addressed());
    if (isPaged() && scrolled) scrollTo(0, scrolled);
  }

  // A place's other tables are no part of a sequence, so each leads to the stars.
  next.onclick = () => (isPlace && tableIn(current) ? go(end) : turn(1));
  // A held Enter would run through the whole lesson.
  next.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());

  document.getElementById("lesson-again").onclick = () => {
    const { unfinished, missed } = tally(lesson);
    const ids = unfinished.length ? unfinished : missed;
    go(steps.find(({ id }) => ids.includes(id)), ids);
  };

  addEventListener("keydown", () => document.body.classList.add("lesson-keys"), { capture: true, signal });
  addEventListener("popstate", () => show(addressed()), { signal });

  lesson.addEventListener("whist-drawn", ({ target }) => {
    const step = steps.find(({ element }) => element.contains(target));
    if (!step.id && target.hasAttribute("data-solved")) noteDone(step);
    if (step !== current || isPaged()) return;
    const footHeight = foot.offsetHeight;
    const [change, focused] = [draw(), document.activeElement];
    if (foot.offsetHeight !== footHeight) target.layOut?.();
    const solved = target.hasAttribute("data-solved");
    const ours = target.contains(focused) || focused === document.body;
    if (solved && !step.wasSolved && ours && !target.matches("[data-deep]")) next.focus();
    else if (change < 0 && focused === next) focusOn(step);
    step.wasSolved = solved;
  }, { signal });

  // On the whole page, the step is the one at the top. Safari refuses to write history at every scroll.
  let pause;
  addEventListener("scroll", () => {
    clearTimeout(pause);
    pause = setTimeout(() => {
      if (!isPaged() || isLoading() || signal?.aborted) return;
      current = steps.find(({ element }) => element.getBoundingClientRect().bottom > innerHeight / 3) ?? end;
      history.replaceState({ scrolled: scrollY }, "");
    }, 300);
  }, { signal });

  history.scrollRestoration = "manual";
  steps.forEach(({ element }, i) => {
    element.setAttribute("aria-label", `Step ${i + 1} of ${steps.length}`);
    element.tabIndex = -1;
  });
  chooseView();
  onProgress(draw, signal);
  offerVoice(signal);
  return { begin, turn, chooseView, currentStep: () => current.element };
}
