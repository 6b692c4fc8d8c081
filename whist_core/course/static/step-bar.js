// The links at the foot of a lesson. A lesson has a bar of steps, and a place has its other steps' headings.
import { make } from "./device.js";

/** Gives the function that draws a place's links. */
export function linksByHeading() {
  const list = document.getElementById("lesson-bar");

  function itemFor({ element, index, name }, last) {
    const heading = element.querySelector(".prose :is(h1, h2, h3)")?.textContent ?? (last ? "Finish" : `Part ${index + 1}`);
    return list.appendChild(make("li", {}, make("a", { href: `#${name}` }, heading)));
  }

  return (steps) => {
    for (const step of steps) (list.children[step.index] ?? itemFor(step, step === steps.at(-1))).hidden = step.current;
  };
}

/** Gives the function that draws the bar: which steps are done, which is open, and a link to each. */
export function barOfSteps(signal) {
  const bar = document.getElementById("lesson-bar");
  let shown;

  function linkFor({ index, name }, last) {
    const link = make("a", { href: `#${name}` }, last ? "★" : `${index + 1}`);
    bar.append(make("li", {}, link));
    return link;
  }

  function centre() {
    const { offsetLeft, offsetWidth } = shown;
    bar.scrollLeft = offsetLeft - (bar.clientWidth - offsetWidth) / 2;
  }

  function drawBar(steps) {
    for (const step of steps) {
      const last = step === steps.at(-1);
      const link = bar.children[step.index]?.firstChild ?? linkFor(step, last);
      link.setAttribute("aria-label", `Step ${step.index + 1}${last ? ", your stars" : ""}${step.done ? ", done" : ""}`);
      link.setAttribute("aria-current", step.current && "step");
      link.toggleAttribute("data-done", step.done);
      if (!step.current || link === shown) continue;
      shown = link;
      centre();
    }
    const share = steps.filter(({ done }) => done).length / steps.length;
    bar.closest("footer").style.setProperty("--done", `${100 * share}%`);
  }

  const resizing = new ResizeObserver(() => shown && centre());
  resizing.observe(bar);
  signal?.addEventListener("abort", () => resizing.disconnect());
  return drawBar;
}
