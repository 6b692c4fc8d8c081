// Puts a lesson's widgets on the page, once Voilà has reached the kernel.
import { watchConnection } from "./connection.js";
import { openLesson } from "./lesson.js";
import { showTrouble } from "./trouble.js";

/**
 * Voilà would draw the widgets itself, but it looks for each one's state for two seconds only, and
 * a state that arrives just then, as it does on a slow tablet, is reported as missing.
 */
async function drawWidgets() {
  const manager = window.jupyterapp.widgetManager;
  if (!manager.restoredStatus) await new Promise((resolve) => manager.restored.connect(resolve));
  const draw = async (place) => {
    const view = await manager.create_view(await manager.get_model(place.dataset.model));
    place.append(view.el);
    view.trigger("displayed");
  };
  await Promise.all([...document.querySelectorAll(".lesson-widget")].map(draw));
}

const { reveal, revealOnceDrawn } = openLesson();
let drawing;
watchConnection((state) => {
  showTrouble(state);
  if (state === "connected") revealOnceDrawn((drawing ??= drawWidgets()));
  else reveal();
});
