// A websocket to the server that reconnects by itself. classroom/live/sockets.py is the other end.
import { progress } from "../device.js";
import { member } from "./member.js";
import { boardProofs } from "./proof.js";

const SILENCE_MS = 10_000;
const RETRY_MS = 1_000;
const REFUSED_MS = 5_000;
const JUST_HEARD_MS = 4_000;
export const ENDED = "The lesson has ended. Your work is kept.";

/** From the end of a lesson until a websocket next opens. */
export const hasEnded = () => document.documentElement.hasAttribute("data-lesson-ended");

function noteEnded(ended) {
  if (ended === hasEnded()) return;
  document.documentElement.toggleAttribute("data-lesson-ended", ended);
  dispatchEvent(new CustomEvent("whist-lesson", { detail: { ended } }));
}

/** Who is at this device. The token is empty for a guest. */
export const identity = () => ({ token: member.read()?.token ?? "", owner: progress.owner() });

/** What a guest's link carries after its #. It stays in the address, so a reload keeps it. */
export const guestPass = () => location.hash.match(/^#guest=([\w-]*)/)?.[1];

/**
 * `hear` is given each message. `down` is called whenever a try fails or the line is lost, with the
 * server's reason if it gave one. `about` adds to what the page says of itself.
 */
export function openLine(path, { hear, down = () => {}, about = () => ({}), wanted = () => true }) {
  let socket, timer, heard;

  const send = (message) => socket?.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));
  const sayHere = () => send({ here: !document.hidden, ...identity(), guest: guestPass(), ...about() });

  function hangUp() {
    clearTimeout(timer);
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    socket = null;
  }

  function lose(reason) {
    hangUp();
    down(reason ?? (hasEnded() ? ENDED : undefined));
    timer = setTimeout(connect, (reason ? REFUSED_MS : RETRY_MS) * (1 + Math.random()));
  }

  function listen() {
    clearTimeout(timer);
    heard = Date.now();
    timer = setTimeout(() => lose(), SILENCE_MS);
  }

  function connect() {
    hangUp();
    if (!wanted()) return;
    // The subprotocol is the only header that a page can give a websocket.
    const proofs = path.includes("/whist/board/") ? boardProofs() : [];
    socket = new WebSocket(`${location.origin.replace("http", "ws")}${path}`, proofs);
    listen();
    socket.onopen = () => {
      noteEnded(false);
      sayHere();
    };
    socket.onclose = () => lose();
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      listen();
      if (message.ended) noteEnded(true);
      if (message.ended || message.refused) lose(message.refused);
      else if (message.beat) sayHere();
      else hear(message);
    };
  }

  // A tablet that has slept holds a socket that looks open and is dead.
  const wake = () => (document.hidden || (socket && Date.now() - heard < JUST_HEARD_MS) ? sayHere() : connect());

  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("whist-settings", sayHere);
  addEventListener("pagehide", hangUp);
  addEventListener("pageshow", ({ persisted }) => persisted && connect());
  connect();
  return { send, connect };
}
