// A school's pages that belong to no class. They lead this device's pupils to their own.
import { make } from "../device.js";
import { buttonFor, pupils } from "./household.js";
import { sendLeftWork } from "./left-work.js";

const section = make("section", { className: "class-family" });
const styles = make("link", { rel: "stylesheet", href: new URL("forms.css", import.meta.url).href });
const LIST = '<h2>Who is playing?</h2><p>Choose your name, so that your teacher sees your work.</p><div class="site-children"></div>';
const NOBODY = "<p><strong>In a class? Scan your card</strong> with the camera, so that your teacher sees your work.</p>";
let shown;

function draw() {
  const [hero, all] = [document.querySelector(".course-hero"), pupils()];
  const listed = JSON.stringify(all.map((one) => [one.token, one.nickname, one.class]));
  // Another tab stores something every few seconds, which must not take the focus from a button.
  if (!hero || (section.isConnected && listed === shown)) return;
  shown = listed;
  section.innerHTML = all.length ? LIST : NOBODY;
  section.querySelector("div")?.append(...all.map(buttonFor));
  // The names are the next thing to press.
  document.getElementById("course-learn")?.classList.toggle("site-gold", !all.length);
  hero.before(section);
}

/** Answers given here would reach no teacher. The class's page says who is playing, and asks if unsure. */
function openLessonInClass() {
  const [latest] = pupils().sort((a, b) => b.active - a.active);
  const { pathname, search, hash } = location;
  if (latest && document.querySelector("main.lesson")) location.replace(latest.base + pathname.slice(1) + search + hash);
}

addEventListener("whist-page", openLessonInClass);
openLessonInClass();
document.head.append(styles);
for (const type of ["whist-page", "pageshow", "storage"]) addEventListener(type, draw);
draw();
sendLeftWork();
