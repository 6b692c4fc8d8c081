// The notices under the board's top bar. tabs.html says which of them a page has.
import { setText, storedText } from "../device.js";
import { ask, askMyClasses } from "./requests.js";

const MS_BETWEEN_LOOKS = 3_000;

/**
 * Says when pupils' screens are covered, and lifts the cover. lead/cover.py is the other end.
 * @param {HTMLElement} notice
 */
function watchCover(notice) {
  const [words, button] = notice.children;
  const usual = words.textContent;
  let timer;
  let latest = 0;

  /** @param {"GET" | "DELETE"} method */
  async function send(method) {
    clearTimeout(timer);
    const turn = ++latest;
    const { ok, status, covered, reason } = await ask(method, "board/cover");
    // A look that was on its way when the cover was lifted is out of date.
    if (turn !== latest) return;
    if (ok || status === 403) notice.hidden = !covered;
    setText(words, method === "DELETE" && !ok ? reason : usual);
    if (status !== 403) timer = setTimeout(send, MS_BETWEEN_LOOKS, "GET");
  }

  button.addEventListener("click", () => send("DELETE"));
  document.addEventListener("visibilitychange", () => document.hidden || send("GET"));
  send("GET");
}

/**
 * Leads back to Get ready, which is room.js, and notes for it that the cards have been opened.
 * @param {HTMLElement} notice
 */
function offerGuide(notice) {
  const guide = notice.querySelector("a").pathname;
  notice.hidden = storedText("whist-guide", "sessionStorage").read() !== guide;
  if (document.querySelector(".board-slips li")) storedText(`whist-cards-opened:${guide}`).write(notice.dataset.onCards);
}

/**
 * Tells the laptop's owner when they are leading a class that pupils cannot reach.
 * @param {HTMLElement} notice
 */
async function watchLesson(notice) {
  const { ok, status, open, id } = await askMyClasses("GET", "lesson");
  notice.hidden = !ok || (open && notice.dataset.base === `/c/${id}/`);
  if (status !== 403) setTimeout(watchLesson, MS_BETWEEN_LOOKS, notice);
}

for (const [id, begin] of Object.entries({ "board-cover": watchCover, "board-guided": offerGuide, "board-no-lesson": watchLesson })) {
  const notice = document.getElementById(id);
  if (notice) begin(notice);
}
