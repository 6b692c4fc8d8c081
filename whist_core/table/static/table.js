// The card table: draws the scene that Python sends, and reports what the pupil chooses.

const EFFECTS = {
  // On a phone, the button that asks for a new question lies a screen below its prompt.
  reveal: (_, root) => root.querySelector(".whist-prompt").scrollIntoView({ block: "nearest" }),
  // Or a reload would bring back choices that the pupil has since changed.
  "forget-link": () => history.replaceState(history.state, "", location.pathname + location.hash),
  download({ name, text }) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    // Over plain HTTP, Chrome holds back a file unless it knows the ending to be harmless.
    const ending = isSecureContext || /\.(csv|json|txt)$/.test(name) ? "" : ".txt";
    h("a", { href, download: name + ending }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
};

const LIVE = ':not([aria-disabled="true"])';
const LOOK_AGAIN_MS = 500;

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

function render(el, link) {
  const { record } = link;
  const root = h("div", { class: "whist", tabindex: -1 });
  const local = { full: false, settingsOpen: false, error: null };
  const closing = new AbortController();
  const listen = (target, type, listener) => target?.addEventListener(type, listener, { signal: closing.signal });
  let { scene } = link;
  const unanswered = [];
  let timer;

  /** A table that is behind the record is opened again instead, since its screen is out of date. */
  function send(wanted) {
    const message = { number: Math.random(), turn: scene.turn, ...(record.isBehind(scene) ? record.open(scene) : wanted) };
    unanswered.push({ ...message, ticket: record.ticket() });
    root.setAttribute("aria-busy", "true");
    try {
      link.send(message);
    } catch (error) {
      // The presenter is out of reach, which the page round the table reports.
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
    scene = link.scene;
    if (local.full && !scene.felt) LOCAL.fullScreen();
    draw();
    // A new screen is another height, so its top may be out of sight.
    const shrunk = scene.felt?.scores !== before.felt?.scores && root.getBoundingClientRect().top < 0;
    const moved = scene.depth !== before.depth || (shrunk && root.contains(document.activeElement));
    if (moved && root.dataset.ready != null) root.scrollIntoView();
    clearTimeout(timer);
    const pause = scene.tick && 1000 * scene.tick.seconds * (PACES[settings.pace] ?? 1);
    if (scene.tick) timer = setTimeout(tick, pause);
  }

  /** Play waits while nobody can see it. */
  function tick() {
    if (document.hidden || document.querySelector("dialog[open]")) timer = setTimeout(tick, LOOK_AGAIN_MS);
    else send({ key: scene.tick.key });
  }

  function answered(reply) {
    const place = unanswered.findIndex((sent) => sent.number === reply.number);
    if (place < 0) return;
    record.write(scene, reply.effects, unanswered.splice(0, place + 1).pop().ticket);
    reply.effects.forEach((effect) => EFFECTS[effect.kind]?.(effect, root));
    if (reply.error) console.error(reply.error);
    if (reply.error !== local.error) change({ error: reply.error });
    if (!unanswered.length) root.removeAttribute("aria-busy");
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

  watchFields((type, listener) => listen(root, type, listener), send);

  listen(root, "click", (event) => {
    const button = event.target.closest(`button${LIVE}`);
    if (!button) return;
    const { local, key, value, repeats } = button.dataset;
    // On a slow network a child taps again, because nothing has happened yet.
    const impatient = unanswered.some((sent) => sent.key === key && sent.value === value);
    if (local) LOCAL[local](button.dataset);
    else if (repeats != null || !impatient) send({ key, value });
  });

  listen(document, "keydown", (event) => {
    if (event.key === "Escape" && local.full) return LOCAL.fullScreen();
    // A held key would play card after card, or take back move after move.
    const pressing = event.key === "Enter" && event.target.matches(".whist button:not([data-repeats])");
    if (event.repeat && pressing) return event.preventDefault();
    if (event.altKey || event.ctrlKey || event.metaKey || event.target.matches("input, select, textarea")) return;
    const button = root.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key)}"]`);
    if (!button) return;
    const { top, bottom } = root.getBoundingClientRect();
    const inView = top < innerHeight / 2 && bottom > innerHeight / 2;
    const unclaimed = event.target === document.body && inView && /Left|Right/.test(event.key);
    if (!root.contains(event.target) && !unclaimed) return;
    event.preventDefault();
    if (!(event.repeat && unanswered.length)) button.click();
  });

  listen(root, "fullscreenchange", () => document.fullscreenElement || change({ full: false }));
  listen(window, "whist-progress", () => {
    if (record.isBehind(scene)) send({});
    draw();
  });
  listen(window, "whist-settings", draw);
  listen(globalThis.speechSynthesis, "voiceschanged", draw);
  listen(link.replies, "reply", ({ detail }) => {
    if (detail.scene) show();
    answered(detail);
  });

  // Measuring changes the table's height, which browsers report as an error within the same frame.
  const resizing = new ResizeObserver(() => requestAnimationFrame(() => measure(root)));
  resizing.observe(root);

  el.append(root);
  show();
  send({});
  return () => {
    closing.abort();
    resizing.disconnect();
    clearTimeout(timer);
  };
}

/**
 * One table, over any carrier. It begins with its presenter's `scene`, and calls `send` with each
 * message for that presenter. The carrier gives every reply to `receive`, in order.
 * `drawIn` shows the table in an element, and returns the function that stops it.
 */
export function connectTable(scene, send) {
  const link = { scene, send, record: linkToRecord(), replies: new EventTarget() };
  return {
    drawIn: (element) => render(element, link),
    receive(reply) {
      link.scene = reply.scene ?? link.scene;
      link.replies.dispatchEvent(new CustomEvent("reply", { detail: reply }));
    },
  };
}
