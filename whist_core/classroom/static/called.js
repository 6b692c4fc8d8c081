// A signed-in page's websocket from the teacher: calls to a lesson, Eyes up, questions and this week's work.
import { inSchool } from "./household.js";
import { identity, openLine } from "./line.js";
import { member, update } from "./member.js";
import { coverScreen, hangUp, hearBallot, mustWait } from "./over.js";
import { showWeek } from "./week.js";
import { onChangeOfPupil } from "./whoever.js";

const { base } = document.documentElement.dataset;
const showLastWeekHeard = () => showWeek(member.read()?.week ?? []);
let call;

/** Goes where the teacher has called: once for each call, and only in the visible tab. */
function answer() {
  const me = member.read();
  if (!call || !me || me.called === call.id || document.hidden || mustWait()) return;
  update(me.token, { called: call.id });
  location.assign(base + call.to);
}

function down() {
  call = null;
  hangUp();
}

const line = openLine(`${base}whist/class/line`, {
  wanted: () => Boolean(identity().token),
  hear(message) {
    const { news } = message;
    if (!news) return hearBallot(message, line.send);
    ({ call } = news);
    coverScreen(news.eyes_up);
    showWeek(news.week);
    // So that homework can be found with no connection.
    if (inSchool) update(identity().token, { week: news.week });
    answer();
  },
  down,
});

document.addEventListener("visibilitychange", answer);
document.addEventListener("close", answer, true);
addEventListener("pagehide", down);
showLastWeekHeard();
onChangeOfPupil(() => {
  down();
  showLastWeekHeard();
  line.connect();
});
