// A pupil's page at the tables.
import { offerMute } from "../mute.js";
import { guestPass, identity } from "./line.js";
import { showScreen } from "./screen.js";
import { onChangeOfPupil } from "./whoever.js";

offerMute();
const { restart } = showScreen({ lost: "The connection is lost. Your seat is kept. Trying again…" });
onChangeOfPupil(restart);

// A guest is not asked to join the class.
const markGuest = () => document.body.classList.toggle("class-guest", Boolean(guestPass()) && !identity().token);
markGuest();
onChangeOfPupil(markGuest);
// A new link to the same table does not load the page again.
addEventListener("hashchange", () => {
  markGuest();
  if (guestPass()) restart();
});
