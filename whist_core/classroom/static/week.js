// What the teacher has pinned, at the top of the course page.
import { make } from "../device.js";

const { base } = document.documentElement.dataset;
const section = make("section", { className: "class-week" });
let tasks = [];

function row({ title, detail, to, done }, isNext) {
  const link = make("a", { className: "site-button", href: base + to },
    make("span", {}, make("bdi", {}, title), make("small", {}, detail)),
    make("b", {}, done ? "✓ Done" : "Go"));
  link.classList.toggle("site-gold", isNext);
  return make("li", {}, link);
}

function draw() {
  const hero = document.querySelector(".course-hero");
  if (!hero) return;
  const next = tasks.find(({ done }) => !done);
  section.innerHTML = "<h2>This week</h2><ul></ul>";
  section.lastChild.append(...tasks.map((task) => row(task, task === next)));
  // There is one gold button on the page.
  document.getElementById("course-learn")?.classList.toggle("site-gold", !next);
  if (tasks.length) hero.before(section);
  else section.remove();
}

export function showWeek(latest) {
  if (JSON.stringify(latest) === JSON.stringify(tasks)) return;
  tasks = latest;
  draw();
}

addEventListener("whist-page", draw);
