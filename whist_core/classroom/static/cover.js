// Says when pupils' screens are covered, and lifts the cover. lead/cover.py is the other end.
import { post } from "./post.js";

const MS_BETWEEN_LOOKS = 3_000;
const notice = document.getElementById("board-cover");
const [words, button] = notice.children;
const COVERED = words.textContent;
let timer;
let latest = 0;

/** @param {"GET" | "DELETE"} method */
async function ask(method) {
  clearTimeout(timer);
  const request = ++latest;
  const { status, covered, reason } = await post("board/cover", undefined, method);
  // A look that was on its way when the cover was lifted is out of date.
  if (request !== latest) return;
  if (status === 200 || status === 403) notice.hidden = !covered;
  words.textContent = method === "DELETE" && status !== 200 ? reason : COVERED;
  if (status !== 403) timer = setTimeout(() => ask("GET"), MS_BETWEEN_LOOKS);
}

button.addEventListener("click", () => ask("DELETE"));
document.addEventListener("visibilitychange", () => document.hidden || ask("GET"));
ask("GET");
