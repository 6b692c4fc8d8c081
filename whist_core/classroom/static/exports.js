// A link cannot send the owner's proof, so the board fetches each export for them.
import { download } from "./download.js";
import { ownersProof } from "./proof.js";

addEventListener("click", async (event) => {
  const link = event.target.closest("a[download]");
  if (!link?.pathname.includes("/whist/board/")) return;
  event.preventDefault();
  try {
    const reply = await fetch(link.href, { headers: { "X-Whist-Proof": ownersProof() } });
    const [, name] = reply.headers.get("Content-Disposition").match(/filename="(.+)"/);
    download(await reply.blob(), name);
  } catch {
    alert("The file was not saved. Start Knockout Whist again, then try once more.");
  }
});
