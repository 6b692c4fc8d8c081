// Gives the pupil a file.
import { currentChild } from "./children.js";
import { progress } from "./device.js";

/** The open record, with its child's name if they have given one. */
export const progressFile = () => ({ ...progress.read(), name: currentChild().name || undefined });

/** Returns the words that say where it has gone. */
export function saveAs(name, value) {
  const href = URL.createObjectURL(new Blob([JSON.stringify(value)], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  return `Saved. Look for ${name} in your downloads.`;
}
