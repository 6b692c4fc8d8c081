// The projector shows how to join, until the teacher puts something on it.
import { ask } from "./requests.js";
import { showScreen } from "./screen.js";

showScreen({
  drawn({ prompt }) {
    document.body.classList.toggle("lesson-steps", Boolean(prompt));
    document.querySelector(".whist").layOut();
  },
  // A websocket is not told why it failed. At a school, the teacher may have been signed out.
  async failed() {
    if ((await ask("GET", "projector")).status === 403) location.reload();
  },
});
