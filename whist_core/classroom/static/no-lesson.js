// Tells the laptop's owner when they are leading a class that pupils cannot reach.
import { ask } from "./owner-requests.js";

const MS_BETWEEN_LOOKS = 3_000;
const notice = document.getElementById("board-no-lesson");

async function look() {
  const { ok, status, open, id } = await ask("GET", "lesson");
  notice.hidden = !ok || (open && notice.dataset.base === `/c/${id}/`);
  if (status !== 403) setTimeout(look, MS_BETWEEN_LOOKS);
}

look();
