// The page that pairs a phone. The square leaves the screen as soon as it is used or too old.
import { setText } from "../device.js";
import { ask } from "./requests.js";

const [advice, square, said, trouble, show, unpair] = ["advice", "square", "said", "trouble", "show", "unpair"].map((id) =>
  document.getElementById(`phone-${id}`),
);
let pairedBefore = 0;
let queue = Promise.resolve();

/** @param {string} picture The square as SVG, or "" for none. */
function draw(picture) {
  square.innerHTML = picture;
  square.hidden = !picture;
  advice.hidden = show.hidden = Boolean(picture);
}

/** @param {string} words */
const say = (words) => setText(said, words);

/**
 * Requests go one at a time, so that an old answer cannot take away a new square.
 * @param {string} method
 * @param {(reply: {square: string, paired: number, offering: boolean}) => void} then
 */
function send(method, then) {
  queue = queue.then(async () => {
    const reply = await ask(method, "board/phones");
    setText(trouble, reply.ok ? "" : reply.reason);
    if (reply.ok) return then(reply);
    draw("");
    say("");
  });
  return queue;
}

async function watch() {
  await send("GET", ({ paired, offering }) => {
    unpair.hidden = !paired;
    if (!square.hidden && offering) return;
    const ranOut = !square.hidden && paired <= pairedBefore;
    if (ranOut) say("That square is too old now. Show a new one.");
    else if (paired !== pairedBefore) say(["No phone is paired.", "One phone is paired."][paired] ?? `${paired} phones are paired.`);
    pairedBefore = paired;
    draw("");
  });
  setTimeout(watch, 1000);
}

show.addEventListener("click", () =>
  send("PUT", (reply) => {
    pairedBefore = reply.paired;
    draw(reply.square);
    say("Point your phone's camera here. It works once, for two minutes.");
  }),
);
unpair.addEventListener("click", () => send("DELETE", () => draw("")));
// The button is hidden until it can be pressed.
draw("");
watch();
