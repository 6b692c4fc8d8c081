// My classes: what each button does. The list is asked for again and again, so that every tab agrees.
import { download, make } from "../device.js";
import { showStep } from "../dialog-steps.js";
import { cardOf, drawClasses, nextButtonOf, part, pupilsIn } from "./class-cards.js";
import { drawTeachers } from "./class-teachers.js";
import { askMyClasses } from "./requests.js";

const POLL_MS = 1_500;
// Listing the classes reads every file, so it is done less often than asking about the lesson.
const POLLS_TO_A_LIST = 10;
const NEWS_MS = 10_000;
const { days, startsLessons } = part("here").dataset;
/** @type {import("./class-cards.js").Listed[]} */
let classes = [];
/** @type {import("./class-cards.js").Lesson} */
let lesson = { id: null, open: false, ready: 0, wanted: 0, join_at: null, covered: false };
/** The class that was last pressed on, which a dialog is about. */
let chosen;
let undo, newsTimer, hasQuit, isBusy;
let latestRefresh = 0;

const openDialog = () => document.querySelector("dialog[open]");
const named = (id) => classes.find((listed) => listed.id === id);
const sizeOf = (listed) => (listed.fault ? "It cannot be read, and may hold pupils." : `It has ${pupilsIn(listed)}.`);
const focusOn = (id) => (nextButtonOf(id) ?? part("title")).focus();

/** Why the classes cannot be shown, if they cannot. */
function showAway(why) {
  part("away").hidden = !why;
  part("here").hidden = document.body.classList.toggle("classes-is-away", Boolean(why));
  if (!why) return;
  openDialog()?.close();
  showStep(part("away"), why);
}

async function refresh(withList = true) {
  const turn = ++latestRefresh;
  const replies = await Promise.all([withList ? askMyClasses("GET", "list") : { ok: true, classes }, startsLessons ? askMyClasses("GET", "lesson") : { ...lesson, ok: true }]);
  if (turn !== latestRefresh || hasQuit) return;
  const failed = replies.find(({ ok }) => !ok);
  if (failed?.status === 403 && !startsLessons) return location.replace("/whist/sign-in");
  if (failed?.status === 0 || failed?.status === 403) return showAway(failed.status ? "locked" : "lost");
  showAway();
  if (failed) return warn(failed.reason);
  if (!withList && replies[1].id !== lesson.id) return refresh();
  [{ classes }, lesson] = replies;
  drawClasses(classes, lesson);
}

/** News that can be undone stays until the next press. */
function say(words, takeBack) {
  clearTimeout(newsTimer);
  if (words && !takeBack) newsTimer = setTimeout(say, NEWS_MS, "");
  part("said").textContent = words;
  part("undo").hidden = !(undo = takeBack);
}

function warn(words) {
  const place = openDialog()?.querySelector(".site-said") ?? Object.assign(part("trouble"), { hidden: !words });
  place.textContent = words;
  if (words) place.scrollIntoView({ block: "nearest" });
}

/** One request at a time. If it works, any dialog closes, the list is redrawn, and `done` is given the reply. */
async function send(request, done, refused = (reply) => warn(reply.reason)) {
  if (isBusy) return;
  const [method, path, body] = request;
  isBusy = document.body.classList.toggle("classes-busy", true);
  latestRefresh++;
  part("trouble").hidden = true;
  const reply = await askMyClasses(method, path, body);
  if (reply.ok) openDialog()?.close();
  hasQuit = reply.ok && path === "quit";
  if (!hasQuit) await refresh();
  isBusy = document.body.classList.toggle("classes-busy", false);
  say("");
  (reply.ok ? done : refused)(reply);
}

function show(name, title) {
  openDialog()?.close();
  say("");
  part(`${name}-title`).textContent = title;
  part(name).querySelector(".site-said").textContent = "";
  part(name).showModal();
}

function askName({ title, hint, submit, name = "" }, use) {
  show("naming", title);
  part("hint").textContent = hint;
  part("submit").textContent = submit;
  Object.assign(part("name"), { value: name }).focus();
  part("name").select();
  part("form").onsubmit = (event) => {
    event.preventDefault();
    use(part("name").value);
  };
}

/** `answers` are what to do, by their labels. The focus starts on the answer that changes nothing. */
function askFirst(title, warning, answers, style = "board-danger") {
  show("question", title);
  part("warning").textContent = warning;
  const button = (textContent, onclick, look = "") => make("button", { textContent, onclick, className: `site-button ${look}` });
  const no = button("No, go back", () => part("question").close());
  part("answers").replaceChildren(...Object.entries(answers).map(([label, act]) => button(label, act, style)), no);
  no.focus();
}

/** Change a class's name or state, and offer to change it back. */
function change(listed, field, value, words) {
  const put = (to, done) => send(["PUT", listed.id, { [field]: to }], () => {
    done();
    focusOn(listed.id);
  });
  put(value, () => {
    say(words, () => put(listed[field], () => say("That is undone.")));
    part("undo").focus();
  });
}

const makeClass = (name, puzzlesFrom) => send(["POST", "new", { name, puzzles_from: puzzlesFrom }], ({ id }) => focusOn(id));

/** A school gives every pupil of a class that is brought in a new card. */
function askForNewCards({ id, name }) {
  show("cards", `${name} needs new cards`);
  Object.assign(part("print"), { href: `/c/${id}/whist/board/cards` }).focus();
}

/** The start of a file that is no database, such as a video, is enough to have it refused. */
async function bringIn(file, clash = "") {
  const start = file.slice(0, 100);
  const body = (await start.text()).startsWith("SQLite") ? file : start;
  const room = await askMyClasses("GET", `bring-in?bytes=${body.size}`);
  if (!room.ok) return warn(room.reason);
  const query = new URLSearchParams({ name: file.name, clash });
  const done = ({ id }) => {
    focusOn(id);
    if (!startsLessons && named(id)?.pupils) askForNewCards(named(id));
    say(clash === "replace" ? "The backup is restored. The class as it was is under Deleted." : `${named(id)?.name ?? file.name} is here.`);
  };
  say("Reading the file…");
  send(["POST", `bring-in?${query}`, body], done, ({ reason, clashes_with }) => {
    const here = named(clashes_with);
    if (!here) return warn(reason);
    if (here.fault) {
      const warning = `The backup takes the place of the class that cannot be opened, which goes to Deleted for ${days} days.`;
      return askFirst("Restore this class?", warning, { "Yes, restore it": () => bringIn(file, "replace") }, "site-gold");
    }
    const cards = startsLessons ? "If you keep both, the copy needs its own sign-in cards." : "Either way, what is in the file needs new sign-in cards.";
    const warning = `This file is a copy of it. If you replace it, the class as it is now goes to Deleted for ${days} days, with any newer work. ${cards}`;
    askFirst(`${here.name} is already here`, warning, { "Replace it": () => bringIn(file, "replace"), "Keep both": () => bringIn(file, "copy") }, "");
  });
}

/** @type {(listed: import("./class-cards.js").Listed, sharing: import("./class-teachers.js").Sharing) => void} */
function showSharing({ id, name }, sharing) {
  const sendAndSay = (request, words) => send(request, () => {
    say(words);
    focusOn(id);
  });
  const add = (teacher) => sendAndSay(["PUT", `${id}/teachers`, { teacher: teacher.id }], `${name} is shared with ${teacher.name}.`);
  function remove(teacher) {
    const request = ["DELETE", `${id}/teachers/${teacher.id}`];
    if (teacher.id !== sharing.you) return sendAndSay(request, `${teacher.name} no longer has ${name}.`);
    askFirst(`Leave ${name}?`, "Its other teachers keep it, and only they can give it back.", { "Yes, leave it": () => sendAndSay(request, `You have left ${name}.`) });
  }
  drawTeachers(sharing, add, remove);
  show("sharing", `Share ${name}`);
}

const ACTIONS = {
  make: () => askName({ title: "New class", hint: "Such as Year 4 Oak, or Tuesday club.", submit: "Make the class" }, (name) => makeClass(name)),
  "choose-file": () => part("file").click(),
  undo: () => undo(),
  more({ id, name }) {
    showStep(part("more"), cardOf(id).dataset.state);
    show("more", name);
  },
  rename(listed) {
    const words = { title: `Rename ${listed.name}`, hint: "Pupils' cards still work.", submit: "Save the name", name: listed.name };
    askName(words, (name) => change(listed, "name", name, `${listed.name} is renamed.`));
  },
  share: (listed) => send(["GET", `${listed.id}/teachers`], (sharing) => showSharing(listed, sharing)),
  "next-year"({ id, name }) {
    const hint = `It will have your puzzles, and no pupils. ${name} stays as it is.`;
    askName({ title: "Start next year", hint, submit: "Make the class" }, (typed) => makeClass(typed, id));
  },
  backup: ({ id, name }) => send(["GET", `${id}/backup`], ({ file }) => {
    download(file, `${name} ${new Date().toLocaleDateString("sv")}.sqlite`);
    say("The backup is in your downloads. It holds pupils' names, so keep it safe.");
  }),
  archive: (listed) => change(listed, "state", "archived", `${listed.name} is archived.`),
  "put-back": (listed) => change(listed, "state", "current", `${listed.name} is back.`),
  delete(listed) {
    const warning = `${sizeOf(listed)}${listed.colleagues.length ? " Your colleagues lose it too." : ""} The class and all its work go to Deleted, where you can put it back for ${days} days. Then it goes for good.`;
    askFirst(`Delete ${listed.name}?`, warning, { "Yes, delete it": () => change(listed, "state", "deleted", `${listed.name} is deleted.`) });
  },
  erase(listed) {
    const erase = () => send(["DELETE", listed.id], () => {
      say(`${listed.name} has gone for good.`);
      focusOn();
    });
    askFirst(`Delete ${listed.name} for good?`, `${sizeOf(listed)} All its work goes too, and this cannot be undone.`, { "Yes, delete it for good": erase });
  },
  start({ id, name }) {
    const start = () => send(["PUT", "lesson", { id }], () => focusOn(id));
    const other = lesson.open && lesson.id !== id && named(lesson.id);
    if (!other) return start();
    askFirst(`Change to ${name}?`, `That ends the lesson with ${other.name}. Their work is kept.`, { "Yes, change class": start }, "site-gold");
  },
  lift: ({ id }) => send(["DELETE", "lesson/cover"], () => focusOn(id)),
  end: ({ id }) => send(["DELETE", "lesson"], () => {
    say("The lesson has ended. Everyone's work is kept.");
    focusOn(id);
  }),
  quit() {
    const quit = () => send(["POST", "quit"], () => showAway("quit"));
    if (!lesson.open) return quit();
    askFirst("End the lesson and quit?", "Pupils' pages will stop. Their work is kept.", { "Yes, quit": quit });
  },
};

// What the first half of a double tap brings under the finger must not take the second.
function ignoreSecondTap(event) {
  if (event.detail < 2 || event.target.closest("input, [data-shows=address]")) return;
  event.preventDefault();
  event.stopPropagation();
}

for (const event of ["mousedown", "click"]) document.addEventListener(event, ignoreSecondTap, true);

document.addEventListener("click", ({ target }) => {
  const action = target.closest("[data-does]")?.dataset.does;
  if (!action || isBusy) return;
  chosen = named(target.closest("[data-id]")?.dataset.id) ?? chosen;
  ACTIONS[action](chosen);
});

part("file").onchange = () => {
  const [file] = part("file").files;
  part("file").value = "";
  if (file) bringIn(file);
};

const catchUp = (withList) => document.hidden || isBusy || hasQuit || refresh(withList || part("here").hidden);

async function poll(count) {
  await catchUp(count % POLLS_TO_A_LIST === 0);
  setTimeout(poll, POLL_MS, count + 1);
}

for (const event of ["visibilitychange", "focus"]) addEventListener(event, () => catchUp(true));
addEventListener("pageshow", ({ persisted }) => persisted && catchUp(true));
poll(0);
