// In the Progress dialog: a loaded file has unfinished work that differs from this device's.
import { progress } from "./device.js";

/** What a pupil calls the work on each shelf. */
const KINDS = { code: "code", drafts: "code", deal: "deal", puzzle: "puzzle" };
const part = (name) => document.getElementById(`site-${name}`);

/** @param {boolean} asking */
function show(asking) {
  part("clash").hidden = !asking;
  part("choices").hidden = asking;
  part(asking ? "use-mine" : "load").focus();
}

/** @param {[string, unknown][]} clashes The name and value of each piece of the file's work. */
export function askWhichToKeep(clashes) {
  const owner = progress.owner();
  const kinds = new Set(clashes.map(([name]) => KINDS[name.split(":")[0]] ?? "work"));
  const work = new Intl.ListFormat("en-GB").format(kinds);
  part("clash-words").textContent = `The file has a different copy of your ${work}. Which do you want to keep?`;
  part("use-mine").onclick = () => show(false);
  part("use-file").onclick = () => {
    if (progress.owner() === owner) for (const [name, value] of clashes) progress.keep(name, value);
    show(false);
  };
  part("progress").addEventListener("close", () => (part("clash").hidden = true), { once: true });
  show(true);
}
