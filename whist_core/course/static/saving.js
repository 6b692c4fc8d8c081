// Gives the pupil a file.
import { currentChild } from "./children.js";
import { download, progress } from "./device.js";

/** Returns the words that say where it has gone. */
export function saveAs(name, value) {
  download(new Blob([JSON.stringify(value)], { type: "application/json" }), name);
  return `Saved. Look for ${name} in your downloads.`;
}

/** Saves the open record, with its child's name if they have given one. */
export const saveProgress = () => saveAs("whist-progress.json", { ...progress.read(), name: currentChild().name || undefined });
