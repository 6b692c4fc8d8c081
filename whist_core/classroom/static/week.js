// What the teacher has pinned, at the top of the course page.
const { base } = document.documentElement.dataset;
const section = Object.assign(document.createElement("section"), { className: "class-week" });
let tasks = [];

function row({ title, detail, to, done }, isNext) {
  const item = document.createElement("li");
  item.innerHTML = '<a class="site-button"><span><bdi></bdi><small></small></span><b></b></a>';
  const [link, ...parts] = item.querySelectorAll("a, bdi, small, b");
  [title, detail, done ? "✓ Done" : "Go"].forEach((words, i) => (parts[i].textContent = words));
  link.href = base + to;
  link.classList.toggle("site-gold", isNext);
  return item;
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
