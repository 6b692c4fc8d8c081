// The course page: each lesson's progress, and where "Learn" leads.
import { onProgress, tally } from "./finished.js";

function describe({ row, done, total }, game) {
  if (total && done === total) return "★ Finished";
  if ("game" in row.dataset && game) return "Your game is saved";
  return total ? `${done} of ${total} done` : "";
}

/** The lesson last worked on, or the one after it once that is finished. */
function nextOf(lessons) {
  const last = lessons.reduce((a, b) => (b.latest > a.latest ? b : a));
  const open = ({ done, total }) => done < total || !total;
  return lessons.slice(lessons.indexOf(last)).find(open) ?? lessons.find(open) ?? lessons[0];
}

onProgress(() => {
  const { game } = whistProgress.read();
  const rows = [...document.querySelectorAll(".course-lessons li")];
  const lessons = rows.map((row) => ({ row, ...tally(row) }));
  if (!lessons.length) return;
  for (const lesson of lessons) {
    const { row, done, total } = lesson;
    row.classList.toggle("course-finished", total > 0 && done === total);
    row.querySelector(".course-done span").textContent = describe(lesson, game);
    row.querySelector("progress")?.setAttribute("value", done);
  }
  const link = nextOf(lessons).row.querySelector("a");
  document.getElementById("course-learn").href = link.href;
  document.getElementById("course-next").textContent = lessons.some(({ latest }) => latest)
    ? `Next to learn: ${link.textContent}`
    : "New to cards? Choose Learn.";
});
