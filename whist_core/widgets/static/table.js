// The card table: draws the scene that Python sends, and reports what the pupil chooses.

const EFFECTS = {
  // On a phone, the button that asks for a new question lies a screen below its prompt.
  reveal: (_, root) => root.querySelector(".whist-prompt").scrollIntoView({ block: "nearest" }),
  attempt: ({ exercise, attempt }) => whistProgress.addAttempt(exercise, attempt),
  game: ({ game }) => whistProgress.saveGame(game),
  download({ name, text }) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    h("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
};

const LIVE = ':not([aria-disabled="true"])';

function drawScene(scene, { full, done, settingsOpen, error }) {
  const context = { said: `${scene.status.note} ${scene.status.text}` };
  const blocks = (part) => h(`div.blocks.${part}`, {}, drawBlocks(scene[part], context));
  const tool = (local, label, sign, expanded) =>
    h("button.tool", { type: "button", "data-local": local, "aria-label": label, "aria-expanded": expanded }, sign);
  return [
    h("div.head", {},
      h("p.prompt", {}, done && h("span.done", {}, "✓ Done"), inked(scene.prompt)),
      scene.felt && h("button.tool.enlarge", { type: "button", "data-local": "fullScreen" }, full ? "Leave full screen" : "Full screen"),
      ownVoice() && tool("readAloud", "Read aloud", "🔊"),
      scene.felt && tool("settings", "Table settings", "⚙", String(settingsOpen))),
    settingsOpen && drawSettings(),
    error && h("p.error", { role: "alert" }, `Sorry, something went wrong. Try reloading the page. (${error})`),
    blocks("above"),
    scene.felt && drawFelt(scene.felt, context.said),
    h("div.side", {}, blocks("answers"), drawStatus(scene.status), blocks("below")),
  ].filter(Boolean);
}

function measure(root) {
  const width = root.offsetWidth;
  if (!width) return;
  root.style.setProperty("--across", `${width}px`);
  root.dataset.width = width < 480 ? "narrow" : width < 940 ? "medium" : "wide";
}

function render({ model, el }) {
  const root = h("div", { class: "whist", tabindex: -1, "data-lm-suppress-shortcuts": "true" });
  const view = Math.random();
  const local = { full: false, settingsOpen: false, error: null };
  const closing = new AbortController();
  const listen = (target, type, listener) => target?.addEventListener(type, listener, { signal: closing.signal });
  let scene = model.get("scene");
  let unanswered = 0;
  let timer;

  function send(message) {
    unanswered += 1;
    root.setAttribute("aria-busy", "true");
    try {
      model.send({ view, turn: scene.turn, ...message });
    } catch (error) {
      // The kernel has gone, which the page round the table reports.
      console.warn(error);
    }
  }

  function draw() {
    const focused = root.contains(document.activeElement) ? document.activeElement : null;
    const place = [...root.querySelectorAll("button.whist-card")].indexOf(focused);
    const done = !scene.depth && whistProgress.read().attempts[scene.id]?.some((attempt) => attempt.right);
    const slide = watchCards(root);
    root.dataset.colours = settings.colours;
    root.toggleAttribute("data-full", local.full);
    root.toggleAttribute("data-tall", Boolean(scene.depth && scene.felt));
    morphChildren(root, drawScene(scene, { ...local, done }));
    measure(root);
    slide();
    if (focused && (!focused.isConnected || focused === root)) refocus(place);
  }

  /** The focused control has gone: move to the card now in its place, or to the next step. */
  function refocus(place) {
    const cards = [...root.querySelectorAll("button.whist-card")];
    const next = root.querySelector(`[data-style="primary"]${LIVE}`);
    const card = cards[Math.min(Math.max(place, 0), cards.length - 1)];
    ((place < 0 ? next ?? card : card ?? next) ?? root).focus({ preventScroll: true });
  }

  function show() {
    const before = scene;
    scene = model.get("scene");
    if (local.full && !scene.felt) LOCAL.fullScreen();
    draw();
    // A new screen is another height, so its top may be out of sight.
    const shrunk = scene.felt?.scores !== before.felt?.scores && root.getBoundingClientRect().top < 0;
    const moved = scene.depth !== before.depth || (shrunk && root.contains(document.activeElement));
    if (moved && root.dataset.ready != null) root.scrollIntoView();
    clearTimeout(timer);
    const pause = scene.tick && 1000 * scene.tick.seconds * (PACES[settings.pace] ?? 1);
    if (scene.tick) timer = setTimeout(() => send({ key: scene.tick.key }), pause);
  }

  function answered(reply) {
    if (reply.view !== view) return;
    reply.effects.forEach((effect) => EFFECTS[effect.kind](effect, root));
    if (reply.error) console.error(reply.error);
    if (reply.error !== local.error) change({ error: reply.error });
    unanswered -= 1;
    if (!unanswered) root.removeAttribute("aria-busy");
    measure(root);
    if (root.dataset.ready == null && location.hash === `#${scene.id}`) root.scrollIntoView();
    root.dataset.ready = "";
  }

  function change(changes) {
    Object.assign(local, changes);
    draw();
  }

  const LOCAL = {
    settings: () => change({ settingsOpen: !local.settingsOpen }),
    setting: ({ name, value }) => changeSetting(name, value),
    readAloud: () => readAloud([scene.prompt, scene.status.note, scene.status.text].join(" ")),
    fullScreen() {
      change({ full: !local.full });
      // Where the browser has no full screen, the table still fills the window.
      if (local.full) root.requestFullscreen?.().catch(() => {});
      else if (document.fullscreenElement) document.exitFullscreen();
    },
  };

  listen(root, "click", (event) => {
    const button = event.target.closest(`button${LIVE}`);
    if (!button) return;
    const { local, key, value, once } = button.dataset;
    if (local) LOCAL[local](button.dataset);
    else if (once == null || event.detail < 2) send({ key, value });
  });

  listen(root, "input", ({ target }) => {
    if (target.type === "range") target.nextSibling.textContent = target.value + target.dataset.unit;
  });

  listen(root, "change", ({ target }) => {
    const { key, limit } = target.dataset;
    if (target.type !== "file") {
      target.setAttribute("value", target.value);
      return send({ key, value: target.type === "range" ? target.valueAsNumber : target.value });
    }
    const reader = new FileReader();
    reader.onload = () => send({ key, value: reader.result.split(",")[1] ?? "" });
    if (target.files.length) reader.readAsDataURL(target.files[0].slice(0, Number(limit) + 1));
    target.value = "";
  });

  listen(document, "keydown", (event) => {
    if (event.key === "Escape" && local.full) return LOCAL.fullScreen();
    // A held key would play card after card.
    if (event.repeat && event.target.matches("[data-once]")) return event.preventDefault();
    if (event.altKey || event.ctrlKey || event.metaKey || event.target.matches("input, select, textarea")) return;
    const button = root.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key)}"]`);
    if (!button) return;
    const { top, bottom } = root.getBoundingClientRect();
    const inView = top < innerHeight / 2 && bottom > innerHeight / 2;
    const unclaimed = event.target === document.body && inView && /Left|Right/.test(event.key);
    if (!root.contains(event.target) && !unclaimed) return;
    event.preventDefault();
    if (!(event.repeat && unanswered)) button.click();
  });

  listen(root, "fullscreenchange", () => document.fullscreenElement || change({ full: false }));
  listen(window, "whist-progress", draw);
  listen(window, "whist-settings", draw);
  listen(globalThis.speechSynthesis, "voiceschanged", draw);
  model.on("change:scene", show);
  model.on("msg:custom", answered);

  // Measuring changes the table's height, which browsers report as an error within the same frame.
  const resizing = new ResizeObserver(() => requestAnimationFrame(() => measure(root)));
  resizing.observe(root);

  el.append(root);
  show();
  send({ query: location.search, progress: whistProgress.read() });
  return () => {
    closing.abort();
    resizing.disconnect();
    clearTimeout(timer);
  };
}

export default { render };
