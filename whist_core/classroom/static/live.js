// Keeps the board's results fresh, without disturbing what the teacher has open or focused.
const REFRESH_MS = 2_000;
const ANSWER_MS = 10_000;
const { base } = document.documentElement.dataset;
const live = document.getElementById("board-live");
const trouble = document.getElementById("board-trouble");

export const view = { hidden: false, paused: false };
let timer, shown, asking;

/** Changes only what differs, so that a click, a scroll or an open lesson survives. */
function patch(old, fresh) {
  const [olds, freshes] = [[...old.childNodes], [...fresh.childNodes]];
  olds.slice(freshes.length).forEach((node) => node.remove());
  freshes.forEach((node, i) => {
    const was = olds[i];
    if (!was) return old.append(node);
    if (was.isEqualNode(node)) return;
    if (was.nodeName === "DETAILS" && node.nodeName === "DETAILS") node.open = was.open;
    if (node.childNodes.length && was.cloneNode().isEqualNode(node.cloneNode())) patch(was, node);
    else was.replaceWith(node);
  });
}

function show(html) {
  if (html === shown) return;
  shown = html;
  const focused = live.contains(document.activeElement) && document.activeElement.id;
  patch(live, Object.assign(document.createElement("template"), { innerHTML: html }).content);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

function warn(words) {
  if (trouble.textContent !== words) trouble.textContent = words;
  trouble.className = words && "site-warning";
}

export const blank = () => show("");

export async function refresh() {
  clearTimeout(timer);
  // An earlier reply may hold names that have been hidden since.
  asking?.abort();
  const mine = (asking = new AbortController());
  setTimeout(() => mine.abort(), ANSWER_MS);
  try {
    const url = `${base}whist/board/live${view.hidden ? "?names=hidden" : ""}`;
    const reply = await fetch(url, { signal: mine.signal });
    if (reply.status === 403) return location.reload();
    if (!reply.ok) throw new Error(reply.statusText);
    show(await reply.text());
    warn(view.paused ? "The board is paused. Answers are still being kept." : "");
  } catch {
    if (mine !== asking) return;
    warn("The board has lost the tutorial, so this may be out of date. Is whist serve running?");
  }
  if (!view.paused) timer = setTimeout(refresh, REFRESH_MS);
}

// Browsers slow the timers of a tab that is out of sight.
document.addEventListener("visibilitychange", () => document.hidden || view.paused || refresh());
