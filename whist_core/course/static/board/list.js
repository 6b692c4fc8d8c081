// The class list: pasting a register, checking its names, and closing the class.
import { make, part } from "./named.js";
import { post } from "./post.js";
import { plain, readingsOf, shortened, toldApart } from "./register.js";

const NAMES_IN_A_SAMPLE = 3;
const UNTOUCHABLE_MS = 400;
const inClass = [...part("roll").querySelectorAll("bdi")].map(({ textContent }) => textContent);
const { longest, most } = part("check").dataset;
const say = (words) => (part("said").textContent = words);
let rows = [];

function row({ first, last, name, doubt }) {
  const pasted = `${first} ${last}`.trim();
  const tick = make("input", { type: "checkbox", checked: !doubt });
  // Room is left for a number, as in "Sam (2)".
  const typed = make("input", { value: [...name].slice(0, longest - 4).join(""), maxLength: longest - 4, dir: "auto" });
  typed.setAttribute("aria-label", `The board's name for ${pasted}`);
  const remark = make("small");
  const item = make("li", {}, make("label", {}, tick, make("span", {}, make("bdi", {}, pasted), remark)), typed);
  return { item, remark, doubt, name: () => (tick.checked ? typed.value.trim() : "") };
}

const chosen = () => rows.map(({ name }) => name()).filter(Boolean);

function check() {
  const all = [...inClass, ...chosen()].map(plain);
  for (const { remark, doubt, name } of rows) {
    const key = plain(name());
    const shared = all.indexOf(key) < all.lastIndexOf(key) ? "Another pupil would have this name. Change one." : "";
    remark.textContent = name() ? shared : doubt;
  }
  const { length } = chosen();
  part("add").textContent = `Add ${length} ${length === 1 ? "pupil" : "pupils"}`;
  part("add").disabled = !length;
}

function show({ people, leftOut }) {
  const tooMany = people.length > most;
  rows = tooMany ? [] : shortened(people, inClass).map(row);
  part("names").replaceChildren(...rows.map(({ item }) => item));
  part("left-out").textContent = leftOut.length ? `Left out, as no first name was found: ${leftOut.join(" · ")}` : "";
  say(tooMany ? `That is ${people.length} names. A class holds ${most}.` : people.length ? "" : "No names were found.");
  check();
}

function option(reading, place) {
  const sample = reading.people.slice(0, NAMES_IN_A_SAMPLE).map(({ first }) => first).join(", ");
  const more = reading.people.length > NAMES_IN_A_SAMPLE ? "…" : "";
  const radio = make("input", { type: "radio", name: "reading", checked: !place, onchange: () => show(reading) });
  return make("label", {}, radio, make("bdi", {}, `${sample}${more} (${reading.people.length})`));
}

part("read").onclick = () => {
  const readings = readingsOf(part("pasted").value);
  part("readings").replaceChildren(...readings.map(option));
  part("which").hidden = readings.length < 2;
  part("check").hidden = false;
  part("read").classList.remove("site-gold");
  show(readings[0]);
  part("check").scrollIntoView({ block: "nearest" });
  // The list has come under the finger, where the second half of a double tap would untick a pupil.
  part("check").style.pointerEvents = "none";
  setTimeout(() => (part("check").style.pointerEvents = ""), UNTOUCHABLE_MS);
};

part("pasted").oninput = () => {
  part("check").hidden = true;
  part("read").classList.add("site-gold");
};
part("names").oninput = check;

part("add").onclick = async () => {
  const { status, reason } = await post("board/list", { names: toldApart(chosen(), inClass) }, "PUT");
  if (status !== 204) return say(reason);
  scrollTo(0, 0);
  location.reload();
};

part("closed").onchange = async ({ target }) => {
  const closed = target.checked;
  const { status, reason } = await post("board/list", { closed }, "PUT");
  if (status !== 204) target.checked = !closed;
  const done = closed ? "The class is closed." : "Pupils can join by themselves.";
  part("closed-said").textContent = status === 204 ? done : reason;
};
