// The teacher's own sentence on a report, saved as it is typed.
import "./exports.js";
import { page } from "./named.js";
import { ask } from "./requests.js";

const TYPING_MS = 500;

for (const form of page.querySelectorAll(".board-remark")) {
  const [field, said] = form.querySelectorAll("textarea, output");
  const { pupil, suggested } = form.dataset;
  let typing;
  let saving = Promise.resolve();

  /** Left blank or as it was, the sentence goes on following the answers. */
  async function send() {
    const typed = field.value.trim();
    const { ok, reason } = await ask("PUT", `board/pupils/${pupil}/remark`, { remark: typed === suggested ? "" : typed });
    if (typed === field.value.trim()) said.value = ok ? "Saved." : `Not saved. ${reason}`;
  }

  function save() {
    clearTimeout(typing);
    typing = null;
    saving = saving.then(send);
  }

  field.oninput = () => {
    form.previousElementSibling.textContent = field.value.trim() || suggested;
    said.value = "Saving…";
    clearTimeout(typing);
    typing = setTimeout(save, TYPING_MS);
  };
  field.onchange = save;
  addEventListener("pagehide", () => typing && send());
}
