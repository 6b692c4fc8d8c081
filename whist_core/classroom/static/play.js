// A pupil's page at the tables.
import { offerMute } from "../mute.js";
import { showScreen } from "./screen.js";
import { onChangeOfPupil } from "./whoever.js";

offerMute();
onChangeOfPupil(showScreen({ lost: "The connection is lost. Your seat is kept. Trying again…" }).restart);
