// One of the teacher's live pages.
import { areHidden, followHiding } from "./hiding.js";
import { showScreen } from "./screen.js";

const lost = "The board has lost the tutorial, or its key has changed. Is whist serve running?";
let screen;

followHiding(() => {
  if (screen) screen.restart();
  else screen = showScreen({ about: () => ({ hides_names: areHidden() }), lost });
});
