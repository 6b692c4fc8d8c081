// The homework files that have been added, each of which can be undone.
import { counted, make, part } from "./named.js";
import { post } from "./post.js";

const say = (words) => (part("added-said").textContent = words);

function confirmUndo({ pupil, id, nickname, answers, only_here: removed }, onUndone) {
  const dialog = part("sure");
  const others = answers > removed ? ` ${counted(answers - removed, "answer")} that came in another file too will stay.` : "";
  part("question").textContent = `Take ${counted(removed, "answer")} out of ${nickname}'s record?${others} To put them back, add the file again.`;
  part("yes").textContent = "Yes, undo it";
  dialog.querySelector(".site-said").textContent = "";
  part("yes").onclick = async () => {
    const { status, reason } = await post(`board/pupils/${pupil}/homework/${id}`, undefined, "DELETE");
    if (status !== 204) return (dialog.querySelector(".site-said").textContent = reason);
    dialog.close();
    await Promise.all([showAdded(onUndone), onUndone(pupil, id)]);
    say(`Undone. That file is out of ${nickname}'s record.`);
    part("added-title").focus({ preventScroll: true });
  };
  dialog.showModal();
}

/**
 * Fetches the list, and draws it.
 * @param {(pupil: number, file: string) => unknown} onUndone
 */
export async function showAdded(onUndone) {
  const { status, reason, files } = await post("board/homework/added", undefined, "GET");
  if (status !== 200) return say(reason);
  const row = (file) => {
    const undo = make("button", { type: "button", className: "site-button", onclick: () => confirmUndo(file, onUndone) }, "Undo");
    undo.setAttribute("aria-label", `Undo ${file.nickname}'s file of ${file.day}`);
    const about = make("small", {}, `${counted(file.answers, "answer")} · added ${file.day}`);
    return make("li", {}, make("span", {}, make("bdi", {}, file.nickname), about), undo);
  };
  part("added").replaceChildren(...files.map(row));
  say(files.length ? "" : "None yet.");
}
