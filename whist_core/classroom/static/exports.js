// A link cannot send a proof, so the board fetches each export for them.
import { download } from "../device.js";
import { boardProofs } from "./proof.js";
import { request } from "./requests.js";

addEventListener("click", async (event) => {
  const link = event.target.closest("a[download]");
  if (!link?.pathname.includes("/whist/board/")) return;
  event.preventDefault();
  const { file, name } = await request("GET", link.href, { proof: boardProofs().join() });
  if (file) download(file, name);
  else alert("The file was not saved. Check that Knockout Whist is running and the board opens, then try once more.");
});
