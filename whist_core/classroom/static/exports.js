// Saves the board's spreadsheets. They have buttons, since a link, or its "Save link as", would send no proof.
import { download } from "../device.js";
import { boardProofs } from "./proof.js";
import { request } from "./requests.js";

/** @param {string} url */
export async function saveExport(url) {
  const { file, name } = await request("GET", url, { proof: boardProofs().join() });
  if (file) download(file, name);
  else alert("The file was not saved. Check that the board still opens, then try once more.");
}

for (const button of document.querySelectorAll("button[data-export]")) {
  button.addEventListener("click", () => saveExport(button.getAttribute("data-export")));
}
