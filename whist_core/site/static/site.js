// The course page and the lessons take each other's place in one document, so that Python starts once.
import "./course.js";
import { voice } from "./device.js";
import { offerTab, takeWorkFromFrame } from "./framed.js";
import { keepOffline, showKept } from "./keeping.js";
import { python } from "./python.js";
import { openSiteLesson } from "./site-lesson.js";
import { showWaiting } from "./waiting.js";

const { build } = document.documentElement.dataset;
// Not by its ending, since some hosts take ".html" off their pages' links.
const folderOf = ({ origin, pathname }) => origin + pathname.replace(/[^/]*$/, "");
let shown, closing;
// The address that is being turned to, unless that has been called off.
let wanted;

function begin() {
  [shown, closing] = [location.pathname, new AbortController()];
  if (python.failure) python.stop();
  offerTab();
  let canAnswer = Promise.resolve();
  if (document.querySelector(".lesson")) canAnswer = openSiteLesson(closing.signal, () => turnTo(location.href));
  else {
    showWaiting(false);
    showKept();
    dispatchEvent(new Event("pageshow"));
  }
  // Only now, so that the download does not hold up the first step or its answer.
  canAnswer.then(() => requestAnimationFrame(() => setTimeout(() => python.start())));
}

function loadStyles(page) {
  const sheets = (from) => [...from.querySelectorAll("link[rel=stylesheet]")];
  const lacking = sheets(page).filter(({ href }) => !sheets(document).some((ours) => ours.href === href));
  document.head.append(...lacking);
  return Promise.all(lacking.map((sheet) => new Promise((resolve) => (sheet.onload = sheet.onerror = resolve))));
}

function swapIn(page) {
  // These are the same on every page, and dialogs.js has hold of them.
  for (const kept of document.querySelectorAll(".site-dialog[id], #site-unkept, #site-child")) {
    kept.close?.();
    page.getElementById(kept.id).replaceWith(kept);
  }
  page.querySelector("noscript").remove();
  document.title = page.title;
  document.body.replaceWith(page.body);
  // A class's scripts put back what they had added.
  dispatchEvent(new Event("whist-page"));
}

/** Whether the address could be fetched. It is added to the history if it `isNew`. */
async function turnTo(address, isNew = false) {
  const turn = (wanted = new URL(address));
  const html = await fetch(address, { cache: "no-cache" }).then((response) => response.text()).catch(() => null);
  if (html === null) return false;
  const page = new DOMParser().parseFromString(html, "text/html");
  const isOurs = page.documentElement.dataset.build === build && page.querySelector(".lesson, .course-hero");
  if (isOurs) await loadStyles(page);
  if (turn !== wanted) return true;
  // A new build is loaded whole, with its own scripts and Python.
  if (!isOurs) isNew ? location.assign(address) : location.reload();
  else {
    if (isNew) history.replaceState({ ...history.state, scrolled: scrollY }, "");
    closing.abort();
    voice.stop();
    if (isNew) history.pushState(null, "", address);
    swapIn(page);
    scrollTo(0, 0);
    begin();
    document.getElementById("course-learn")?.focus({ preventScroll: true });
    if (!document.querySelector(".lesson")) scrollTo(0, history.state?.scrolled ?? 0);
  }
  return true;
}

addEventListener("click", async (event) => {
  const link = event.target.closest("a[href]:not([target], [download])");
  const plain = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!link || !plain || link.pathname === shown || folderOf(link) !== folderOf(location)) return;
  event.preventDefault();
  if (!(await turnTo(link.href, true))) location.assign(link.href);
});

// Before the lesson's own, which would take another page's address for one of its steps.
addEventListener("popstate", async (event) => {
  // A page that is being drawn anew, as for another pupil, must be so whichever step it is at.
  if (wanted?.pathname !== shown) wanted = null;
  if (location.pathname === shown) return;
  event.stopImmediatePropagation();
  if (!(await turnTo(location.href))) location.reload();
});

if (document.getElementById("site-too-old").hidden) {
  takeWorkFromFrame();
  begin();
  keepOffline();
}
