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

function confirmThen(question, yes, method, path, done) {
  part("question").textContent = question;
  part("yes").textContent = yes;
  part("yes").onclick = async () => {
    const { status, reason } = await post(`board/${path}`, undefined, method);
    if (status !== 204) return say("sure", reason);
    part("sure").close();
    part("pupil").close();
    if (part("manage").open) say("manage", done);
    refresh();
  };
  part("sure").showModal();
}

const FOR_GOOD = "This cannot be undone.";

part("delete").onclick = () => {
  const question = `Delete ${pupil.name}, with all their answers? ${FOR_GOOD}`;
  confirmThen(question, "Yes, delete", "DELETE", `pupils/${pupil.id}`);
};

part("idle").onclick = () => {
  const question = "Delete everyone with no answers and no game? Any who are here can join again.";
  confirmThen(question, "Yes, delete", "DELETE", "pupils/idle", "They have been deleted.");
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
