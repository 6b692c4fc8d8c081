// The board's buttons and dialogs.
import { areHidden, chooseHidden, followHiding } from "./hiding.js";
import { blank, refresh, view } from "./live.js";
import { post } from "./post.js";

const part = (name) => document.getElementById(`board-${name}`);
const say = (name, words) => (part(name).querySelector(".site-said").textContent = words);
let pupil;

/** At once, even if the server is slow or has stopped. */
function wipeNames() {
  blank();
  for (const name of ["pupil", "sure"]) part(name).close();
  for (const name of ["pupil-title", "about", "question"]) part(name).replaceChildren();
  part("rename").reset();
}

function draw() {
  view.hidden = areHidden();
  part("hide").textContent = view.hidden ? "Show names" : "Hide names";
  part("codes").hidden = view.hidden;
  if (view.hidden) wipeNames();
  refresh();
}

part("hide").onclick = ({ detail: clicks }) => {
  // The second half of a double click would bring the names straight back.
  if (clicks > 1 && view.hidden) return;
  chooseHidden(!view.hidden);
  draw();
};

part("pause").onclick = () => {
  view.paused = !view.paused;
  part("pause").textContent = view.paused ? "Go on" : "Pause";
  refresh();
};

async function showPupil(id) {
  const reply = await post(`board/pupils/${id}`, undefined, "GET");
  if (reply.status !== 200 || view.hidden) return refresh();
  pupil = { ...reply, id };
  part("pupil-title").textContent = reply.name;
  part("about").innerHTML = reply.about;
  part("rename").elements.nickname.value = reply.nickname;
  if (!part("pupil").open) part("pupil").showModal();
}

part("live").onclick = ({ target }) => {
  const id = target.closest("[data-pupil]")?.dataset.pupil;
  if (id) showPupil(id);
};

part("rename").onsubmit = async (event) => {
  event.preventDefault();
  const nickname = event.target.elements.nickname.value;
  const { status, reason } = await post(`board/pupils/${pupil.id}`, { nickname }, "PUT");
  if (status !== 204) return say("pupil", reason);
  await Promise.all([showPupil(pupil.id), refresh()]);
  say("pupil", "Renamed. The secret code works with either nickname.");
};

/** `done` is what to say afterwards, or a function that makes that from the reply. */
function confirmThen(question, yes, method, path, done) {
  part("question").textContent = question;
  part("yes").textContent = yes;
  part("yes").onclick = async () => {
    const reply = await post(`board/${path}`, undefined, method);
    if (![200, 204].includes(reply.status)) return say("sure", reply.reason);
    part("sure").close();
    part("pupil").close();
    if (part("manage").open) say("manage", typeof done === "function" ? done(reply) : done);
    refresh();
  };
  part("sure").showModal();
}

const FOR_GOOD = "This cannot be undone.";

part("delete").onclick = () => {
  const question = `Delete ${pupil.name}, with all their answers? ${FOR_GOOD}`;
  confirmThen(question, "Yes, delete", "DELETE", `pupils/${pupil.id}`);
};

part("idle").onclick = async () => {
  const { status, reason, pupils } = await post("board/pupils/idle", undefined, "GET");
  if (status !== 200) return say("manage", reason);
  if (!pupils.length) return say("manage", "Every pupil has some work, so there is nobody to delete.");
  if (view.hidden) return say("manage", "Choose Show names first, to see who would be deleted.");
  // Isolated, so that a name in Arabic or Hebrew keeps its place in the list.
  const names = pupils.map(([, nickname]) => `\u2068${nickname}\u2069`).join(", ");
  const who = pupils.length === 1 ? "1 pupil" : `${pupils.length} pupils`;
  const question = `Delete ${who} with no answers and no game: ${names}? Their sign-in cards will stop working. ${FOR_GOOD}`;
  const done = ({ deleted }) => (deleted === pupils.length ? `${who} deleted.` : `${deleted} of ${who} deleted. Any who had just begun work were kept.`);
  if (!part("sure").open) confirmThen(question, "Yes, delete", "DELETE", `pupils/idle?ids=${pupils.map(([id]) => id)}`, done);
};

part("all").onclick = () => {
  const question = `Delete every pupil and every answer? ${FOR_GOOD} Export first to keep a copy.`;
  confirmThen(question, "Yes, delete", "DELETE", "pupils/all", "The class has been deleted.");
};

part("key").onclick = () => {
  const question = "Has someone seen the key? A new one locks the board on every other device.";
  const done = "The key has changed. The new link is in the window where whist serve runs.";
  confirmThen(question, "Yes, change it", "PUT", "key", done);
};

part("lock").onclick = async () => {
  const { status, reason } = await post("board/key", undefined, "DELETE");
  if (status === 204) location.reload();
  else say("manage", reason);
};

for (const name of ["pupil", "manage", "sure"]) {
  part(name).addEventListener("close", () => say(name, ""));
}

// The browser may keep the page as it is left, and show it again on Back.
addEventListener("pagehide", wipeNames);
followHiding(draw);
