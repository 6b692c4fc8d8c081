// The page that pairs a phone. The square leaves the screen as soon as it is used or too old.
import { post } from "./post.js";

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
function say(words) {
  if (said.textContent !== words) said.textContent = words;
}

/**
 * Requests go one at a time, so that an old answer cannot take away a new square.
 * @param {string} method
 * @param {(reply: {square: string, paired: number, offering: boolean}) => void} then
 */
function ask(method, then) {
  queue = queue.then(async () => {
    const reply = await post("board/phones", undefined, method);
    const worked = reply.status === 200 || reply.status === 204;
    const reason = worked ? "" : reply.reason;
    if (trouble.textContent !== reason) trouble.textContent = reason;
    if (worked) return then(reply);
    draw("");
    say("");
  });
  return queue;
}

async function watch() {
  await ask("GET", ({ paired, offering }) => {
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
  ask("PUT", (reply) => {
    pairedBefore = reply.paired;
    draw(reply.square);
    say("Point your phone's camera here. It works once, for two minutes.");
  }),
);
unpair.addEventListener("click", () => ask("DELETE", () => draw("")));
watch();
