// The card table: draws the scene that Python sends, and reports what the pupil chooses.
import { drawBlocks, drawStatus } from "./blocks.js";
import { download, nameStore, preferences, progress, sounds, voice } from "./device.js";
import { h, inked, morphChildren } from "./dom.js";
import { celebrate } from "./ending.js";
import { drawFelt } from "./felt.js";
import { copyFrom, watchFields } from "./fields.js";
import { LIVE, nextControl, watchFocus } from "./focus.js";
import { layOut, uncoverHand } from "./layout.js";
import { pauseFor, react, watchCards } from "./motion.js";
import { countMessage, watchNames } from "./name-boxes.js";
import { inBoxes, namesBlockOf, withNames } from "./private-names.js";
import { linkToRecord } from "./record.js";
import { drawSettings, drawTools } from "./settings.js";
import { sceneInWords } from "./spoken.js";
import { wakeLock } from "./wake-lock.js";
/** @import { Presented } from "scene" */

export { drawCharacter } from "./characters.js";

const EFFECTS = {
  // On a phone, the button that asks for a new question lies a screen below its prompt.
  reveal(_, root) {
    root.querySelector(".whist-prompt").scrollIntoView({ block: "nearest" });
    if (voice.isUnasked()) voice.read(root);
  },
  // A felt that has just appeared pushes the words about it off the screen.
  "reveal-status"(_, root) {
    root.querySelector("[role=status]").scrollIntoView({ block: "nearest" });
  },
  // Or a reload would bring back choices that the pupil has since changed.
  "forget-link"() {
    const view = location.search.match(/\bview=page\b/) ? "?view=page" : "";
    history.replaceState(history.state, "", location.pathname + view + location.hash);
  },
  // The table then follows the new address, and Back returns to the link.
  "leave-fragment"({ to }) {
    location.hash = to;
    // The browser's own event comes later, by when a quick Back may have undone the change unseen.
    dispatchEvent(new Event("hashchange"));
  },
  go({ to }) {
    location.assign(document.documentElement.dataset.base + to);
  },
  download({ name, text }) {
    // Over plain HTTP, Chrome holds back a file unless it knows the ending to be harmless.
    const ending = isSecureContext || /\.(csv|json|txt)$/.test(name) ? "" : ".txt";
    download(new Blob([text], { type: "application/octet-stream" }), name + ending);
  },
};

const LOOK_AGAIN_MS = 500;

/** @param {Presented} scene */
function drawScene(scene, local) {
  const { status } = scene;
  const blocks = (part, more = {}) => h(`div.blocks.${part}`, more, drawBlocks(scene[part], status));
  return [
    h("div.head", {},
      h("p.prompt", { "aria-live": "polite" }, local.done && h("span.done", {}, "Done"), h("span", {}, inked(scene.prompt))),
      drawTools(scene, local),
      local.settingsOpen && drawSettings()),
    local.error && h("p.error", { role: "alert" }, `Sorry, something went wrong. Try reloading the page. (${local.error})`),
    blocks("above"),
    scene.felt && drawFelt(scene.felt, status),
    h("div.side", {},
      blocks("answers"),
      h("div.talk", {}, drawStatus(status), blocks("aside")),
      scene.over.length && blocks("over", { tabindex: 0 }),
      blocks("below"),
      blocks("spare")),
  ].filter(Boolean);
}

function render(el, link) {
  const { record } = link;
  const root = h("div", { class: "whist", tabindex: -1 });
  const local = { full: false, settingsOpen: false, error: null };
  const closing = new AbortController();
  const listen = (target, type, listener) => target?.addEventListener(type, listener, { signal: closing.signal });
  let scene = withNames(link.scene);
  const stayAwake = wakeLock();
  const unanswered = [];
  let timer, printing;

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
      root.dispatchEvent(new Event("whist-unsent", { bubbles: true }));
    }
  }

  function sendCountOfNames() {
    const message = countMessage(namesBlockOf(scene));
    if (message) send(message);
  }

  const measure = () => layOut(root, scene, printing);

  // A table with a whole family of exercises always has more to do.
  const isDone = () => !scene.depth && !scene.reads.includes("family") && Boolean(progress.read().attempts[scene.id]?.some((attempt) => attempt.right));

  function draw() {
    Object.assign(local, { done: isDone(), character: progress.character() });
    const [slide, refocus] = [watchCards(root), watchFocus(root)];
    root.dataset.follows = scene.follows.join(" ");
    root.toggleAttribute("data-full", local.full);
    root.toggleAttribute("data-solved", scene.solved);
    root.toggleAttribute("data-deep", scene.depth > 0);
    root.toggleAttribute("data-large", Boolean(scene.large));
    root.toggleAttribute("data-broad", Boolean(scene.broad));
    stayAwake(scene.awake);
    morphChildren(root, drawScene(scene, local));
    measure();
    slide();
    refocus(Boolean(scene.tick));
    root.dispatchEvent(new Event("whist-drawn", { bubbles: true }));
  }

  /** `key` is the control whose choice brought the new scene. */
  function show(key) {
    const [before, boxes] = [scene, namesBlockOf(scene)];
    scene = withNames(link.scene);
    if (!boxes) sendCountOfNames();
    if (local.full && !scene.felt) LOCAL.fullScreen();
    draw();
    clearTimeout(timer);
    if (scene.tick?.live) timer = setTimeout(tick, pauseFor(scene.tick));
    if (!key || !root.offsetWidth) return;
    if (scene.felt?.ending) celebrate(root, before, scene);
    else react(root, before, scene, key);
    // A new screen is another height, so its top may be out of sight.
    const shrunk = scene.felt?.scores !== before.felt?.scores && root.contains(document.activeElement);
    if (scene.depth !== before.depth || shrunk) root.firstChild.scrollIntoView({ block: "nearest" });
    if (!before.over.length) root.querySelector(".whist-over")?.scrollIntoView({ block: "nearest" });
    uncoverHand(root);
    if (!voice.isUnasked() || scene.tick) return;
    const told = ({ status }) => `${status.text}\n${status.note}`;
    if (scene.prompt !== before.prompt || scene.depth !== before.depth) LOCAL.readAloud();
    else if (told(scene) !== told(before)) voice.say(told(scene));
  }

  /** Play waits while nobody can see it. */
  function tick() {
    if (document.hidden || !root.offsetWidth || document.querySelector("dialog[open]")) timer = setTimeout(tick, LOOK_AGAIN_MS);
    else send({ key: scene.tick.key });
  }

  function answered(reply) {
    const place = unanswered.findIndex((sent) => sent.number === reply.number);
    if (place < 0) return;
    const sent = unanswered.splice(0, place + 1).pop();
    record.write(scene, reply.effects, sent.ticket);
    // A table that is opened again has forgotten the count.
    if (sent.progress && !unanswered.length) sendCountOfNames();
    reply.effects.forEach((effect) => EFFECTS[effect.kind]?.(effect, root));
    if (reply.error) console.error(reply.error);
    if (reply.error !== local.error) change({ error: reply.error });
    if (!unanswered.length) {
      root.removeAttribute("aria-busy");
      root.querySelector("[data-waiting]")?.removeAttribute("data-waiting");
    }
    root.dataset.ready = "";
  }

  function change(changes) {
    Object.assign(local, changes);
    draw();
  }

  const LOCAL = {
    settings: () => change({ settingsOpen: !local.settingsOpen }),
    setting: ({ name, value }) => preferences.change(name, value),
    mute: () => sounds.toggle(),
    copy: ({ key }) => send({ key, value: copyFrom(root, key) }),
    readAloud: () => voice.read(root),
    fullScreen() {
      change({ full: !local.full });
      // Where the browser has no full screen, the table still fills the window.
      if (local.full) root.requestFullscreen?.().catch(() => {});
      else if (document.fullscreenElement) document.exitFullscreen();
    },
  };

  // What a lesson's page may ask of any table in it.
  Object.assign(root, {
    inWords: () => sceneInWords(scene),
    layOut: measure,
    nextControl: () => nextControl(root, Boolean(scene.tick)),
    startAfresh: () => send(record.open(scene)),
  });

  watchFields((type, listener) => listen(root, type, listener), send);
  watchNames(root, (type, listener) => listen(root, type, listener), () => namesBlockOf(scene), send);

  listen(root, "click", (event) => {
    const answer = event.target.closest("[data-answer]")?.dataset.answer;
    const button = answer ? root.querySelector(`button[data-key="${answer}"]${LIVE}`) : event.target.closest(`button${LIVE}`);
    if (local.settingsOpen && !event.target.closest(".whist-head")) change({ settingsOpen: false });
    if (!button) return;
    const { key, value, repeats } = button.dataset;
    // On a slow network a child taps again, because nothing has happened yet.
    const impatient = unanswered.some((sent) => sent.key === key && sent.value === value);
    if (button.dataset.local) LOCAL[button.dataset.local](button.dataset);
    else if (repeats != null || !impatient) {
      if (!root.querySelector("[data-waiting]")) button.dataset.waiting = "";
      send({ key, value });
    }
  });

  // A fold lies at the foot of a phone's screen, so what it holds would open out of sight.
  listen(root, "click", ({ target }) => {
    const fold = target.closest("summary")?.parentElement;
    if (fold && !fold.open) requestAnimationFrame(() => fold.scrollIntoView({ block: "nearest" }));
  });

  listen(document, "keydown", (event) => {
    if (event.key === "Escape" && local.settingsOpen) {
      if (event.target.closest(".whist-settings")) root.querySelector('[data-local="settings"]')?.focus();
      return change({ settingsOpen: false });
    }
    if (event.key === "Escape" && local.full) return LOCAL.fullScreen();
    // A held key would play card after card, or take back move after move.
    const pressing = event.key === "Enter" && event.target.matches(".whist button:not([data-repeats])");
    if (event.repeat && pressing) return event.preventDefault();
    if (event.altKey || event.ctrlKey || event.metaKey || event.target.matches("input, select, textarea")) return;
    const button = root.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key)}"]`);
    if (!button) return;
    const { top, bottom } = root.getBoundingClientRect();
    const inView = top < innerHeight / 2 && bottom > innerHeight / 2;
    const free = root.dataset.fit ? !event.target.closest("dialog") : event.target === document.body;
    const unclaimed = free && inView && /Left|Right/.test(event.key);
    if (!root.contains(event.target) && !unclaimed) return;
    event.preventDefault();
    if (!(event.repeat && unanswered.length)) button.click();
  });

  // The settings lie over the table, so they would hide whatever the keyboard goes to next.
  listen(document, "focusin", ({ target }) => {
    const movedOn = local.settingsOpen && target.matches(":focus-visible") && !root.firstChild.contains(target);
    if (movedOn) change({ settingsOpen: false });
  });

  listen(root, "fullscreenchange", () => document.fullscreenElement || change({ full: false }));
  listen(window, "whist-progress", () => {
    if (record.isBehind(scene)) send({});
    if (local.done !== isDone() || local.character !== progress.character()) draw();
  });
  listen(window, "hashchange", () => {
    const message = record.follow(scene);
    if (message) send(message);
  });
  listen(window, "whist-settings", draw);
  listen(window, "whist-names", ({ detail }) => {
    // The names of a game that is beginning are drawn with its first scene.
    if (scene.turn !== link.scene.turn) return;
    scene = withNames(link.scene);
    draw();
    if (detail.inOtherTab) sendCountOfNames();
  });
  listen(document, "visibilitychange", () => stayAwake(scene.awake));
  listen(globalThis.speechSynthesis, "voiceschanged", draw);
  listen(link.replies, "reply", ({ detail }) => {
    // Before the scene is shown, since it may be read aloud.
    const naming = detail.effects.find(({ kind }) => kind === "take-names");
    if (naming) nameStore.begin(scene.shelf, inBoxes(naming.count));
    if (detail.scene) show(detail.number === null ? "unasked" : unanswered.find((sent) => sent.number === detail.number)?.key);
    answered(detail);
  });

  // Measuring changes the table's height, which browsers report as an error within the same frame.
  const resizing = new ResizeObserver(() => requestAnimationFrame(measure));
  resizing.observe(root);
  listen(window, "resize", measure);
  listen(document.fonts, "loadingdone", () => {
    root.fitted = null;
    measure();
  });
  for (const moment of ["beforeprint", "afterprint"]) {
    listen(window, moment, () => {
      printing = moment === "beforeprint";
      measure();
    });
  }

  el.append(root);
  show();
  send({});
  // Not left until the reply, or a quick tap would start a game for too few.
  sendCountOfNames();
  return () => {
    stayAwake(false);
    closing.abort();
    resizing.disconnect();
    clearTimeout(timer);
  };
}

/** How much this browser stretches every pause, for a table whose time is kept elsewhere. */
export const chosenPace = () => pauseFor({ seconds: 1 }) / 1000;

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
