// The homework page: whose each file is, and adding its answers to their record.
import { dropped, isLitter, MOST_FILES, readHomework, whose } from "./homework-files.js";
import { make, part } from "./named.js";
import { post } from "./post.js";

const IN_A_POST = 100;
const pupils = JSON.parse(part("pupils").text);
const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
let waiting = [];
let busy = false;

function count() {
  const settled = waiting.filter(({ menu }) => menu.value).length;
  const unsettled = waiting.length - settled;
  part("merge").hidden = !waiting.length;
  part("merge").disabled = busy || !settled;
  part("merge").textContent = `Add ${counted(settled, "file")} to the records`;
  part("said").textContent = unsettled ? `Choose a pupil for ${counted(unsettled, "file")}, or leave ${unsettled === 1 ? "it" : "them"} out.` : "";
}

function list(file, { fault, name, attempts }) {
  const note = make("small", {}, fault ?? `${name ? `From “${name}”` : "No name on it"} · ${counted(attempts.length, "answer")}`);
  const item = make("li", { className: fault ? "board-bad" : "" }, make("span", {}, make("bdi", {}, file.name), note));
  part("files").append(item);
  if (fault) return;
  const menu = make("select", { onchange: count, required: true }, new Option("Whose is it?", ""), ...pupils.map(([id, nickname]) => new Option(nickname, id)));
  menu.setAttribute("aria-label", `Whose is ${file.name}?`);
  menu.value = whose(name, pupils);
  item.append(menu);
  waiting.push({ menu, note, attempts });
}

async function take(all) {
  const files = all.filter((file) => !isLitter(file)).sort((a, b) => a.name.localeCompare(b.name));
  if (all.length > MOST_FILES) return (part("said").textContent = `That is over ${MOST_FILES} files, so none has been read.`);
  for (const file of files) list(file, await readHomework(file));
  count();
  if (!files.length) part("said").textContent = "There are no files in that.";
}

/** Whether it all went in. The board passes over what it has already, so it can be sent again. */
async function merge({ menu, note, attempts }) {
  const total = { new: 0, shared: 0, sound: 0 };
  menu.disabled = true;
  for (let from = 0; from < attempts.length; from += IN_A_POST) {
    const reply = await post(`board/pupils/${menu.value}/homework`, { attempts: attempts.slice(from, from + IN_A_POST) }, "PUT");
    if (reply.status !== 200) {
      note.textContent = `Not all added. ${reply.reason}`;
      return (menu.disabled = false);
    }
    for (const name in total) total[name] += reply[name];
  }
  const damaged = attempts.length - total.sound;
  note.textContent = [
    total.new ? `✓ ${counted(total.new, "new answer")} added.` : total.sound && "✓ Handed in before. Nothing new.",
    damaged && `${counted(damaged, "damaged answer")} left out.`,
    total.shared && `Another pupil's record has ${total.shared} of the same answers: a shared device, or a copied file.`,
  ].filter(Boolean).join(" ");
  return true;
}

part("merge").onclick = async () => {
  busy = true;
  count();
  for (const file of waiting.filter(({ menu }) => menu.value)) {
    if (await merge(file)) waiting = waiting.filter((other) => other !== file);
  }
  busy = false;
  count();
  if (!waiting.length) part("said").textContent = "Done. The answers are in the pupils' records.";
};

part("choose").onchange = ({ target }) => take([...target.files]).then(() => (target.value = ""));
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  dropped(event.dataTransfer).then(take, () => (part("said").textContent = "That folder could not be read."));
});
