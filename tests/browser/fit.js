// Runs in a lesson's page, and notes whatever does not fit each time that a table is drawn.
globalThis.fit = (() => {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((part) => part.getClientRects().length);
  const box = (part) => part.getBoundingClientRect();
  const name = (part) => (part.getAttribute("aria-label") ?? part.textContent).trim().slice(0, 30);
  const outside = (a, b) => a.top < b.top - 1 || a.left < b.left - 1 || a.bottom > b.bottom + 1 || a.right > b.right + 1;
  const shared = (a, b) => Math.min(Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
  const pause = () => new Promise((resolve) => setTimeout(resolve, 5));
  const faults = new Set();
  let looks = 0;

  function look() {
    const [step] = all(".lesson-step");
    const within = (selector) => [...step.querySelectorAll(selector)].filter((part) => part.getClientRects().length);
    const fault = (part, what) => faults.add(`${name(step)} at ${innerWidth}: ${part.className || part.tagName} "${name(part)}" ${what}`);
    // On a wide screen, the end of a game's round has the score sheet under its words.
    if (within(".whist-spare table").length) return;
    looks += 1;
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

  addEventListener("whist-drawn", ({ target }) => target.matches("[data-ready]") && target.offsetWidth && look());

  return {
    /** Presses the controls with these keys, each when the table is ready for it. */
    async press(keys) {
      // Painting takes most of the time, and changes nothing that is measured.
      document.documentElement.style.opacity = 0;
      look();
      for (const key of keys) (await until(`.lesson-current .whist:not([aria-busy]) [data-key="${key}"]:is(button):not([aria-disabled])`)).click();
      await until(".lesson-current .whist:not([aria-busy])");
    },

    async takeLesson(steps) {
      for (const keys of steps) {
        await this.press(keys);
        (await until("#lesson-next.site-gold")).click();
      }
      look();
    },

    report: () => ({ faults: [...faults], looks }),
  };
})();
