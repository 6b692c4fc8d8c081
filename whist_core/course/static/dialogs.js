// The dialogs on every page. None needs the server once the page has loaded.
import "./hand-in.js";
import "./on-screen-keyboard.js";
import "./who-is-playing.js";
import { children, currentChild, isSomeoneElse, nameChild } from "./children.js";
import { askWhichToKeep } from "./clashing-work.js";
import { progress } from "./device.js";
import { progressFile, saveAs } from "./saving.js";

// More than any browser will store, so whatever was saved can be loaded.
const FILE_BYTES = 20_000_000;
const NAME_LENGTH = 24;
const part = (name) => document.getElementById(`site-${name}`);
const say = (text) => (part("said").textContent = text);

document.addEventListener("click", (event) => {
  const { target } = event;
  const opener = target.closest("[data-opens]");
  const link = target.closest("a[href]");
  // Some hosts take ".html" off their pages' links.
  const rulesLink = link?.origin === location.origin && /\/rules(\.ipynb|\.html)?$/.test(link.pathname) && link;
  if (opener) document.getElementById(opener.dataset.opens).showModal();
  if (target.matches("dialog.site-dialog:not([data-insists])")) target.close();
  if (rulesLink && part("rules")) {
    event.preventDefault();
    part("rules").showModal();
    const heading = CSS.escape(decodeURIComponent(rulesLink.hash.slice(1)));
    if (heading) part("rules").querySelector(`#${heading}`)?.scrollIntoView();
  }
});

part("save").onclick = () => say(saveAs("whist-progress.json", progressFile()));

/** An unnamed record takes its file's name, so that a brother's or sister's file is not added to it. */
function takeName(name) {
  try {
    nameChild(name);
  } catch {
    // The browser stores nothing, and the page says so.
  }
}

part("load").onclick = () => part("file").click();
part("file").onchange = async ({ target }) => {
  const [file] = target.files;
  if (!file) return;
  try {
    if (file.size > FILE_BYTES) throw new TypeError("The file is too big.");
    const record = JSON.parse(await file.text());
    const name = part("who") && typeof record.name === "string" ? record.name.slice(0, NAME_LENGTH).trim() : "";
    if (name && isSomeoneElse(name)) {
      say(`That file is ${name}'s, so nothing has changed. If that is you, choose Change player first.`);
    } else {
      const clashes = progress.merge(record, { fromFile: true });
      if (name && !currentChild().name) takeName(name);
      say(clashes.length ? "Loaded. Your answers and stars are here now." : "Loaded. Your progress is here now.");
      if (clashes.length) askWhichToKeep(clashes);
    }
  } catch (error) {
    say(
      error instanceof RangeError
        ? "That file is from a newer version of this course. Nothing has changed."
        : "That file is damaged, or is not a progress file. Nothing has changed.",
    );
  }
  target.value = "";
};

function askIfSure(asking) {
  const { name } = currentChild();
  part("whose").textContent = name ? `of ${name}'s` : children().length > 1 ? "of yours" : "on this device";
  part("sure").hidden = !asking;
  part("choices").hidden = asking;
  part(asking ? "keep" : "afresh").focus();
  say("");
}

part("afresh").onclick = () => askIfSure(true);
part("keep").onclick = () => askIfSure(false);
part("clear").onclick = () => {
  askIfSure(false);
  progress.clear();
  say("Done. You have a fresh start.");
};

part("progress").addEventListener("close", () => {
  part("sure").hidden = true;
  part("choices").hidden = false;
  say("");
});

addEventListener("whist-progress", () => {
  const warning = progress.isKept()
    ? ""
    : "This browser will forget your answers. To keep them, choose Progress and save a file.";
  if (part("unkept").textContent !== warning) part("unkept").textContent = warning;
});
