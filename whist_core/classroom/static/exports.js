// A link cannot send a proof, so the board fetches each export for them.
import { download } from "./download.js";
import { boardProofs } from "./proof.js";

addEventListener("click", async (event) => {
  const link = event.target.closest("a[download]");
  if (!link?.pathname.includes("/whist/board/")) return;
  event.preventDefault();
  try {
    const reply = await fetch(link.href, { headers: { "X-Whist-Proof": boardProofs().join() } });
    const [, name] = reply.headers.get("Content-Disposition").match(/filename="(.+)"/);
    download(await reply.blob(), name);
  } catch {
    alert("The file was not saved. Check that Knockout Whist is running and the board opens, then try once more.");
  }
});
