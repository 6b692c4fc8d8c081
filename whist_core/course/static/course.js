// The course page: each lesson's stars or progress, and where its links lead.
import { lessonOf, wayOn } from "./carry-on.js";
import { children, currentChild } from "./children.js";
import { progress } from "./device.js";
import { onProgress } from "./finished.js";

const linkOf = ({ row }) => row.querySelector("a");

function describe({ finished, isGame, done, total }) {
  if (finished) return "Finished";
  if (isGame && progress.hasKept(progress.read(), "knockout:")) return "Your game is saved";
  return total > 1 ? `${done} of ${total} done` : "";
}

function drawRow(lesson) {
  const { row, finished, done, total, stars, address } = lesson;
  linkOf(lesson).hash = address ? encodeURIComponent(address) : "";
  row.classList.toggle("course-finished", finished);
  row.querySelector(".course-count").textContent = describe(lesson);
  if (!total) return;
  const [bar, award] = row.querySelectorAll("progress, .course-stars");
  bar.value = done;
  bar.hidden = finished || !done;
  award.hidden = !bar.hidden;
  award.setAttribute("aria-label", `${stars} ${stars === 1 ? "star" : "stars"} out of 3`);
  [...award.children].forEach((star, i) => star.classList.toggle("course-earned", i < stars));
}

function caption(last, next) {
  if (!next) return "Well done! Pick any lesson to play again.";
  if (!last) return "New to cards? Choose Learn.";
  return `${next === last ? "You were on" : "Next to learn"}: ${linkOf(next).textContent}`;
}

function greet() {
  const greeting = document.getElementById("course-child");
  if (!greeting) return;
  const { id, name } = currentChild();
  greeting.hidden = !name && children().every((child) => child.id === id);
  greeting.querySelector("span").hidden = !name;
  greeting.querySelector("bdi").textContent = name;
  greeting.querySelector("button").textContent = name ? "Not you?" : "Who is playing?";
}

function draw() {
  greet();
  const lessons = [...document.querySelectorAll(".course-lessons > li")].map(lessonOf);
  if (!lessons.length) return;
  lessons.forEach(drawRow);
  const { last, next } = wayOn(lessons);
  const button = document.getElementById("course-learn");
  button.href = linkOf(next ?? last ?? lessons[0]).href;
  button.textContent = last ? "Carry on" : "Learn";
  document.getElementById("course-next").textContent = caption(last, next);
}

onProgress(draw);
addEventListener("whist-children", greet);
// Another tab may turn a step without answering anything.
addEventListener("storage", draw);
