// The build made each handout for the usual house rule and set 1. Python makes any other.
import { inWords, python } from "./python.js";

const query = new URLSearchParams(location.search);
const [rule, seed] = [query.get("dogs_life") ?? "shared", query.get("seed") ?? "1"];
const handout = location.pathname.split("/").at(-1).replace(".html", "") || "index";
const status = document.createElement("p");

function sayHowFar() {
  status.textContent = python.failure ? Object.values(inWords(python.failure)).join(" ") : `Making this handout… ${python.percent}%`;
}

async function make() {
  status.setAttribute("role", "status");
  document.querySelector("main").replaceChildren(status);
  document.querySelector("nav button")?.remove();
  python.addEventListener("change", sayHowFar);
  sayHowFar();
  python.start();
  const { page, refusal } = await python.ask({ handout, rule, seed, course: "../teachers.html" });
  python.removeEventListener("change", sayHowFar);
  python.stop();
  if (refusal) status.textContent = refusal;
  else document.body.replaceWith(new DOMParser().parseFromString(page, "text/html").body);
}

if (rule !== "shared" || seed !== "1") make();
