// The teacher's line to a signed-in page, which takes it where the class is going.
import { identity, openLine } from "./line.js";
import { member, update } from "./member.js";
import { onChangeOfPupil } from "./whoever.js";

const { base } = document.documentElement.dataset;
let news = {};

/** Once for each call, and in the tab that the pupil is looking at. */
function answer() {
  const [{ call }, me] = [news, member.read()];
  if (!call || !me || me.called === call.id || document.hidden) return;
  update(me.token, { called: call.id });
  location.assign(base + call.to);
}

const line = openLine(`${base}whist/class/line`, {
  wanted: () => Boolean(identity().token),
  hear(message) {
    ({ news } = message);
    answer();
  },
  down: () => (news = {}),
});

document.addEventListener("visibilitychange", answer);
onChangeOfPupil(() => {
  news = {};
  line.connect();
});
