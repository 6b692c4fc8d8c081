// The dialogs on every page. None needs the server once the page has loaded.
import "./on-screen-keyboard.js";
import { children, currentChild, isSomeoneElse, offerName } from "./children.js";
import { listed, progress, setText } from "./device.js";
import { dialogInSteps } from "./dialog-steps.js";
import { saveProgress } from "./saving.js";

// More than any browser will store, so whatever was saved can be loaded.
const FILE_BYTES = 20_000_000;
const NAME_LENGTH = 24;
/** What a pupil calls the work on each shelf. */
const KINDS = { code: "code", drafts: "code", deal: "deal", puzzle: "puzzle" };
const part = (name) => document.getElementById(`site-${name}`);
const { say, show } = dialogInSteps("site-progress");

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

part("save").onclick = () => say(saveProgress());

/** @param {any[][]} clashes The name and value of each piece of a file's work that differs from this device's. */
function askWhichToKeep(clashes) {
  const owner = progress.owner();
  const work = listed(clashes.map(([name]) => KINDS[name.split(":")[0]] ?? "work"));
  part("clash-words").textContent = `The file has a different copy of your ${work}. Which do you want to keep?`;
  part("use-mine").onclick = () => show("start", "#site-load");
  part("use-file").onclick = () => {
    if (progress.owner() === owner) for (const [name, value] of clashes) progress.keep(name, value);
    show("start", "#site-load");
  };
  show("clash");
}

part("load").onclick = () => part("file").click();
part("file").onchange = async () => {
  const [file] = part("file").files;
  if (!file) return;
  try {
    if (file.size > FILE_BYTES) throw new TypeError("The file is too big.");
    const record = JSON.parse(await file.text());
    const name = part("who") && typeof record.name === "string" ? record.name.slice(0, NAME_LENGTH).trim() : "";
    if (name && isSomeoneElse(name)) {
      say(`That file is ${name}'s, so nothing has changed. If that is you, choose Change player first.`);
    } else {
      const clashes = progress.merge(record, { fromFile: true });
      // So that a brother's or sister's file is not then added to this one.
      if (name) offerName(name);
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
  part("file").value = "";
};

part("afresh").onclick = () => {
  const { name } = currentChild();
  part("whose").textContent = name ? `of ${name}'s` : children().length > 1 ? "of yours" : "on this device";
  show("sure");
  say("");
};
part("keep").onclick = () => show("start", "#site-afresh");
part("clear").onclick = () => {
  show("start", "#site-afresh");
  progress.clear();
  say("Done. You have a fresh start.");
};

addEventListener("whist-progress", () => {
  const warning = progress.isKept()
    ? ""
    : "This browser will forget your answers. To keep them, choose Progress and save a file.";
  setText(part("unkept"), warning);
});
