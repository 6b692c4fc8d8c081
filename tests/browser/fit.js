// Runs in a lesson's page, and notes whatever does not fit each time that a table is drawn.
globalThis.fit = (() => {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((part) => part.getClientRects().length);
  const box = (part) => part.getBoundingClientRect();
  const name = (part) => (part.getAttribute("aria-label") ?? part.textContent).trim().slice(0, 30);
  const outside = (a, b) => a.top < b.top - 1 || a.left < b.left - 1 || a.bottom > b.bottom + 1 || a.right > b.right + 1;
  const shared = (a, b) => Math.min(Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
  const pause = () => new Promise((resolve) => setTimeout(resolve, 5));
  const faults = new Set();
  const LIVE = ':not([aria-disabled="true"])';
  const UNTAPPED_CODE = ".lesson-with-code .lesson-step:not([data-tapped])";
  let [looks, draws, strict] = [0, 0, true];

  /** At a felt, the first thing to play or press, wherever it is. A list or a form offers what is in sight. */
  function nextControl(table) {
    const moves = ["button.whist-card", '.whist-answers [data-key^="answer-"]', '[data-style="primary"]'];
    const move = table.querySelector(".whist-felt") && moves.map((kind) => table.querySelector(kind + LIVE)).find(Boolean);
    return move || table.nextControl();
  }

  function isInSight(part) {
    const { top, bottom, left, width, height } = box(part);
    const found = (y) => part.contains(document.elementFromPoint(left + width / 2, y));
    return height > 0 && !outside(box(part), new DOMRect(0, 0, innerWidth, innerHeight)) && [top + 4, top + height / 2, bottom - 4].every(found);
  }

  /** Notes any of the question, the reply and the next control that is off the screen or covered. */
  function inSight() {
    const [step] = all(".lesson-step");
    const table = step.querySelector(".whist");
    const fault = (what) => faults.add(`${name(step)} at ${innerWidth}: ${what}`);
    const check = (what, part) => isInSight(part) || fault(`${what} "${name(part)}" is out of sight`);
    looks += 1;
    if (!table) return check("the way on", all("#lesson-next, #lesson-after").at(0));
    if (step.matches(UNTAPPED_CODE)) return;
    // A panel that the pupil has opened lies over the question, on purpose.
    if (!table.querySelector(".whist-over")) check("the prompt", table.querySelector(".whist-prompt"));
    const status = table.querySelector(".whist-status");
    if (status.textContent) check("the status", status);
    // Where a table has no control of its own, the pupil mends the code above it or skips the step.
    const isOver = table.matches("[data-solved]") || !table.querySelector("button:not([data-local])");
    const control = isOver ? document.getElementById("lesson-next") : nextControl(table);
    if (control === table) fault(`no control is in sight under "${name(table)}"`);
    else check("the control", control);
  }

  function look() {
    inSight();
    if (strict) fitsWhole();
  }

  /** Notes whatever scrolls, is cut off, is too small or lies on something else. */
  function fitsWhole() {
    const [step] = all(".lesson-step");
    const within = (selector) => [...step.querySelectorAll(selector)].filter((part) => part.getClientRects().length);
    const fault = (part, what) => faults.add(`${name(step)} at ${innerWidth}: ${part.className || part.tagName} "${name(part)}" ${what}`);
    // On a wide screen, the end of a game's round has the score sheet under its words.
    if (within(".whist-spare table").length) return;
    for (const part of [document.documentElement, step, ...within(".whist, .whist-over")]) {
      const over = Math.max(part.scrollHeight - part.clientHeight, part.scrollWidth - part.clientWidth);
      const scrolls = part.matches("html") || getComputedStyle(part).overflowY !== "visible";
      if (scrolls && over > 1) fault(part, `scrolls by ${over}`);
    }
    for (const part of within("p, li, h1, h2, button, a, .whist-felt")) if (outside(box(part), box(step))) fault(part, "is cut off");
    for (const part of within(".whist-name")) if (part.scrollWidth > part.clientWidth) fault(part, "is cut short");
    for (const word of within(".whist-button > span")) {
      if (!/\s/.test(word.textContent) && word.offsetHeight > 1.8 * parseFloat(getComputedStyle(word).fontSize)) fault(word, "is broken");
    }
    for (const part of [...within("button"), ...all("header button, footer :is(a, button)")]) {
      if (Math.min(part.offsetWidth, part.offsetHeight) < 44) fault(part, "is small");
    }
    const solid = within(".whist-felt :is(.whist-card, .whist-plate, .whist-trumps, .whist-info, .whist-turn)");
    solid.forEach((part, i) => {
      if (outside(box(part), box(part.closest(".whist-felt")))) fault(part, "is off the felt");
      for (const other of solid.slice(0, i)) if (shared(box(part), box(other)) > 2) fault(part, `covers ${name(other)}`);
    });
    for (const card of within("button.whist-card")) {
      const { x, y, width, height } = box(card);
      if (!card.contains(document.elementFromPoint(x + width / 2, y + height / 2))) fault(card, "cannot be tapped");
    }
  }

  async function until(selector) {
    for (const start = Date.now(); Date.now() - start < 60_000; await pause()) {
      const found = document.querySelector(selector);
      if (found) return found;
    }
    throw new Error(`${name(all(".lesson-step")[0])} has no ${selector}`);
  }

  /** Until Python has answered, and the table has no more to do by itself. */
  async function settled() {
    for (let seen; seen !== draws || document.querySelector(".lesson-current .whist[aria-busy]"); await pause()) seen = draws;
  }

  /** "next-control" is whatever the table offers, where the cards are dealt by chance. "hold" stops a run at its first chart. */
  async function tap(key) {
    const table = document.querySelector(".lesson-current .whist");
    if (key === "hold") return table.setAttribute("data-held", "");
    if (key === "next-control") await settled();
    const control = key === "next-control" ? nextControl(table) : await until(`.lesson-current .whist:not([aria-busy]) button[data-key="${key}"]${LIVE}`);
    table.closest(".lesson-step").dataset.tapped = "";
    control.scrollIntoView({ block: "nearest" });
    control.click();
    if (table.matches("[data-held]")) await settled();
  }

  addEventListener("whist-drawn", ({ target }) => {
    draws += 1;
    // The table may yet scroll, in answer to the same message.
    if (target.matches("[data-ready]") && target.offsetWidth) queueMicrotask(look);
  });

  return {
    /** Presses the controls with these keys, each when the table is ready for it. */
    async press(keys) {
      // Painting takes most of the time, and changes nothing that is measured.
      document.documentElement.style.opacity = 0;
      look();
      for (const key of keys) await tap(key);
      await until(".lesson-current .whist:not([aria-busy])");
    },

    async takeLesson(steps) {
      for (const keys of steps) {
        await this.press(keys);
        (await until("#lesson-next.site-gold")).click();
      }
      look();
    },

    /** Opens each step in turn and presses its keys. Steps may scroll, so long as what matters is in sight. */
    async walk(steps) {
      strict = false;
      document.documentElement.style.opacity = 0;
      for (const [number, keys] of steps) {
        location.hash = `step-${number}`;
        const step = await until(`.lesson-current[aria-label^="Step ${number} of"]`);
        await settled();
        look();
        for (const key of keys) await tap(key);
        await settled();
        await Promise.all([...step.querySelectorAll("img")].map((image) => image.decode()));
        await pause();
        look();
        delete step.dataset.tapped;
        step.querySelector("[data-held]")?.removeAttribute("data-held");
      }
    },

    inSight,
    report: () => ({ faults: [...faults], looks }),
  };
})();
