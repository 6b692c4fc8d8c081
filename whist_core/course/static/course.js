// The course page: each lesson's stars or progress, and where its links lead.
import { lessonOf, wayOn } from "./carry-on.js";
import { drawOwnCharacter } from "./character-picker.js";
import { children, currentChild } from "./children.js";
import { progress, starsInWords } from "./device.js";
import { onProgress } from "./finished.js";

const linkOf = ({ row }) => row.querySelector("h3 a");

function describe({ finished, isGame, done, total }) {
  if (finished) return "Finished";
  if (isGame && progress.hasKept(progress.read(), "knockout:")) return "Your game is saved";
  return total > 1 ? `${done} of ${total} done` : "";
}

function drawRow(lesson) {
  const { row, finished, done, total, stars, address } = lesson;
  linkOf(lesson).hash = address ? encodeURIComponent(address) : "";
  row.classList.toggle("course-finished", finished);
  const count = row.querySelector(".course-count");
  count.textContent = describe(lesson);
  count.toggleAttribute("data-unseen", finished || (total > 1 && !done));
  if (!total) return;
  const [bar, award] = row.querySelectorAll("progress, .course-stars");
  bar.value = done;
  bar.hidden = finished || !done;
  award.hidden = !bar.hidden;
  award.setAttribute("aria-label", starsInWords(stars));
  [...award.children].forEach((star, i) => star.classList.toggle("course-earned", i < stars));
}

function caption(last, next) {
  if (!next) return "Well done! Pick any lesson to play again.";
  if (!last) return `First lesson: ${linkOf(next).textContent}`;
  return `${next === last ? "You were on" : "Next to learn"}: ${linkOf(next).textContent}`;
}

/** Puts the pupil's character on the stop that is next. */
function markNext(next) {
  const before = document.querySelector(".course-lessons > [aria-current]");
  if (before === next?.row) return;
  before?.removeAttribute("aria-current");
  before?.querySelector("[data-own-character]").remove();
  next?.row.setAttribute("aria-current", "step");
  next?.row.querySelector(".course-face").insertAdjacentHTML("afterend", '<span class="course-face" data-own-character></span>');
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

function drawPath() {
  const lessons = [...document.querySelectorAll(".course-lessons > li")].map(lessonOf);
  if (!lessons.length) return;
  lessons.forEach(drawRow);
  const { last, next } = wayOn(lessons);
  markNext(next);
  const button = document.getElementById("course-learn");
  button.href = linkOf(next ?? last ?? lessons[0]).href;
  button.textContent = last ? "Carry on" : "Learn";
  document.getElementById("course-next").textContent = caption(last, next);
}

function draw() {
  greet();
  drawPath();
  drawOwnCharacter();
}

onProgress(draw);
addEventListener("whist-children", greet);
// Another tab may turn a step without answering anything.
addEventListener("storage", draw);
