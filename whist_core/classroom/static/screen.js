// Shows a table that runs on the server, over the websocket at this page's address plus /line.
import { chosenPace, connectTable } from "../table.js";
import { ENDED, openLine } from "./line.js";

const GRACE_MS = 1_500;
const LOST = "The connection is lost. Trying again…";

/**
 * `effects` are the page's own, by kind, and `failed` is called whenever the socket fails.
 * `restart` wipes the table at once, and draws it anew for whoever is here now.
 */
export function showScreen({ about = () => ({}), lost = LOST, drawn = () => {}, effects = {}, failed = () => {} } = {}) {
  const [place, trouble] = ["class-screen", "lesson-trouble"].map((id) => document.getElementById(id));
  let table, stop, warning;

  function warn(words) {
    clearTimeout(warning);
    warning = null;
    document.body.classList.toggle("lesson-cut-off", Boolean(words));
    if (trouble.textContent === words) return;
    trouble.innerHTML = words && '<div role="alert"><p></p></div>';
    if (words) trouble.querySelector("p").textContent = words;
  }

  function wipe() {
    stop?.();
    place.replaceChildren();
  }

  const line = openLine(`${location.pathname.replace(/\/$/, "")}/line`, {
    about: () => ({ pace: chosenPace(), ...about() }),
    hear(message) {
      if (message.first) {
        const hadFocus = place.contains(document.activeElement);
        wipe();
        warn("");
        table = connectTable(message.first, line.send);
        stop = table.drawIn(place);
        if (hadFocus) place.firstChild.nextControl().focus();
      } else {
        table.receive(message);
        message.effects.forEach((effect) => effects[effect.kind]?.(effect));
      }
      if (message.first ?? message.scene) drawn(message.first ?? message.scene);
    },
    down(reason) {
      failed();
      if (reason && reason !== ENDED) wipe();
      if (reason) warn(reason);
      else warning ??= setTimeout(() => warn(lost), GRACE_MS);
    },
  });

  addEventListener("keydown", () => document.body.classList.add("lesson-keys"), true);
  // The browser may keep the page as it is left, and show it to someone else on Back.
  addEventListener("pagehide", wipe);
  return {
    restart() {
      wipe();
      line.connect();
    },
  };
}
