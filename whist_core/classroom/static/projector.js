// The projector shows how to join, until the teacher puts something on it.
import { showScreen } from "./screen.js";

showScreen({
  drawn({ prompt }) {
    document.body.classList.toggle("lesson-steps", Boolean(prompt));
    document.querySelector(".whist").layOut();
  },
});
