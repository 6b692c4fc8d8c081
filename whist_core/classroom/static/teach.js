// One of the teacher's live pages.
import { areHidden, followHiding } from "./hiding.js";
import { post } from "./post.js";
import { showScreen } from "./screen.js";

const LOCKED = "whist-board-locked";
const say = (words) => (document.getElementById("board-key-said").textContent = words);
let screen;

// The key is in a cookie, so a screen asks the page to make these requests.
const effects = {
  async "change-key"() {
    const { status, reason } = await post("board/key", undefined, "PUT");
    say(status === 204 ? "The key has changed. The new link is in the window where whist serve runs." : reason);
    screen.restart();
  },
  async lock() {
    const { status, reason } = await post("board/key", undefined, "DELETE");
    if (status !== 204) return say(reason);
    try {
      localStorage.setItem(LOCKED, String(Date.now()));
    } finally {
      location.reload();
    }
  },
};

/** A websocket is not told why it failed. If the key has changed, the results must leave the page. */
async function lockIfRefused() {
  if ((await post("board", undefined, "GET")).status === 403) location.reload();
}

// This browser's other windows hold sockets that were opened with the key.
addEventListener("storage", ({ key }) => key === LOCKED && location.reload());

/** The class's results take the page's whole width. */
const drawn = ({ below }) => document.body.classList.toggle("class-overview", below[0]?.key === "overview");

followHiding(() => {
  const lost = "The board has lost the tutorial, so this may be out of date. Is whist serve running?";
  if (screen) screen.restart();
  else screen = showScreen({ about: () => ({ hides_names: areHidden() }), lost, drawn, effects, failed: lockIfRefused });
});
