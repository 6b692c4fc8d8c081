// The felt: seats, hands and the trick. It knows no rules, only where things go.

const AVATARS = { you: "🙂", fox: "🦊", owl: "🦉", hare: "🐇", badger: "🦡", otter: "🦦", wren: "🐦" };

// Clockwise from the near seat: its side, then where its card lands (across 0 to 1, rows down).
const PLACES = {
  1: [["near"]],
  2: [["near", 0.5, 1], ["far", 0.5, 0]],
  3: [["near", 0.5, 0.45], ["left", 0, 0], ["right", 1, 0]],
  4: [["near", 0.5, 1], ["left", 0, 0.5], ["far", 0.5, 0], ["right", 1, 0.5]],
  5: [["near", 0.5, 1.2], ["left", 0, 1], ["far", 0.22, 0], ["far", 0.78, 0], ["right", 1, 1]],
  6: [["near", 0.5, 1.4], ["left", 0, 1.2], ["left", 0, 0.2], ["far", 0.5, 0], ["right", 1, 0.2], ["right", 1, 1.2]],
  7: [["near", 0.5, 2], ["left", 0, 2], ["left", 0, 1], ["far", 0.22, 0], ["far", 0.78, 0], ["right", 1, 1], ["right", 1, 2]],
};

/** A card. `said` is the feedback now showing: the cards that it names light up. */
function drawFace(face, said = "", about = "") {
  const { card, caption } = face;
  const label = [card.name, about, caption].filter(Boolean).join(", ");
  const shared = { "data-card": card.id, "data-lit": said.includes(card.label), "aria-label": label };
  const picture = h("span.picture");
  picture.innerHTML = CARD_PICTURES[card.id];
  const parts = [picture, caption && h("span.caption", {}, caption)];
  return face.button || face.live
    ? h("button.card", { ...control(face), ...shared }, parts)
    : h("span.card", { role: "img", "data-key": card.id, ...shared }, parts);
}

const isOut = (seat) => seat.badges.some(([id]) => id === "out");

function drawPlate(seat) {
  const tricks = seat.tricks != null && [h("b", {}, String(seat.tricks)), seat.tricks === 1 ? " trick" : " tricks"];
  return h("div.plate", { "data-active": seat.active },
    h("span.avatar", { "aria-hidden": "true" }, AVATARS[seat.avatar] ?? [...seat.name][0]),
    h("span.who", {}, h("bdi.name", {}, seat.name), tricks && h("span.tricks", {}, tricks)),
    h("span.badges", {}, seat.badges.map(([id, label]) => h("span.badge", { "data-badge": id }, label))));
}

function drawHand(seat, said) {
  if (seat.room) {
    const gaps = Array.from({ length: seat.room - seat.hand.length }, () => h("span.gap"));
    return h("div.hand", {}, seat.hand.map((face) => drawFace(face, said)), gaps);
  }
  if (seat.tricks == null) return null;
  const backs = Array.from({ length: seat.backs }, () => h("i"));
  return h("div.backs", { role: "img", "aria-label": `${seat.backs} hidden cards` }, backs);
}

function drawSeat(seat, place, felt, said) {
  const about = { role: "group", "aria-label": seat.name, "data-key": place, "data-out": isOut(seat) };
  const turn = place === 0 && felt.turn && h("span.turn", { "data-mine": seat.active, "aria-live": "polite" }, felt.turn);
  const open = !felt.scores && seat.room > 0;
  return h("div.seat", { ...about, "data-hand": open }, h("div.line", { "data-turn": Boolean(turn) }, drawPlate(seat), turn), !felt.scores && drawHand(seat, said));
}

function drawSlot(seat, place, [, x, y], said) {
  const about = [`played by ${seat.name}`, seat.led && "led", seat.wins && "wins"].filter(Boolean).join(", ");
  const filled = seat.played || seat.knocked;
  return h("div.slot", { "data-key": place, "data-wins": seat.wins, style: `--x:${x};--y:${y}` },
    seat.played ? drawFace(seat.played, said, about) : h("span.space", { "data-knock": seat.knocked }, seat.knocked && "knock"),
    seat.led && h("span.led", { "aria-hidden": "true" }, "led"),
    filled && h("bdi.by", {}, seat.wins && "★ ", seat.name));
}

function drawFelt(felt, said) {
  const places = PLACES[felt.seats.length];
  const side = (name) => felt.seats.flatMap((seat, i) => (places[i][0] === name ? drawSeat(seat, i, felt, said) : []));
  const symbol = Object.keys(SUIT_OF).find((sign) => SUIT_OF[sign] === felt.trumps);
  const middle = felt.scores
    ? h("div.clockwise", {}, h("span", { "aria-hidden": "true" }, "↻"), "Turns go to the left")
    : h("div.trick", { role: "group", "aria-label": "The trick", style: `--rows:${places[0][2] + 1}` },
        felt.seats.map((seat, i) => !isOut(seat) && drawSlot(seat, i, places[i], said)));
  return h("div.felt", { "data-scores": felt.scores, "data-seats": places.length },
    h("div.bar", {},
      felt.turned && h("span.turned", {}, drawFace(felt.turned, said, "turned up"), "turned up"),
      felt.trumps && h("span.trumps", {}, "Trumps: ", inked(symbol), ` ${felt.trumps}`),
      felt.info && h("span.info", {}, felt.info)),
    h("div.far", {}, side("far")),
    h("div.left", {}, side("left")),
    places.length > 1 && middle,
    h("div.right", {}, side("right")),
    h("div.near", {}, side("near")));
}

/** Call before a redraw, and call the result after it: cards slide from where they were. */
function watchCards(root) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches || !root.querySelector(".whist-felt")) return () => {};
  const box = (element) => element.getBoundingClientRect();
  const plateOf = (slot) => root.querySelector(`.whist-seat[data-key="${slot?.dataset.key}"] .whist-plate`);
  const inTrick = () => [...root.querySelectorAll(".whist-slot .whist-card")];
  const offset = (from, to) => `translate(${from.x - to.x}px, ${from.y - to.y}px)`;
  const held = new Map([...root.querySelectorAll(".whist-hand .whist-card")].map((c) => [c.dataset.card, box(c)]));
  const lying = new Map(inTrick().map((card) => [card, box(card)]));
  const winner = plateOf(root.querySelector(".whist-slot[data-wins]"));

  return () => {
    for (const card of inTrick().filter((card) => !lying.has(card))) {
      const from = held.get(card.dataset.card) ?? box(plateOf(card.parentNode));
      card.animate({ transform: [offset(from, box(card)), "none"] }, { duration: 280, easing: "ease-out" });
    }
    const gone = [...lying].filter(([card]) => !card.isConnected);
    const swept = gone.length === lying.size && winner?.isConnected && !root.querySelector("[data-scores]");
    for (const [card, from] of swept ? gone : []) {
      const ghost = h("span.ghost", { style: `width:${from.width}px` }, card.firstChild);
      root.querySelector(".whist-felt").append(ghost);
      const path = [offset(from, box(ghost)), `${offset(box(winner), box(ghost))} scale(.4)`];
      ghost.animate({ transform: path, opacity: [1, 0.2] }, { duration: 350, easing: "ease-in" }).onfinish = () => ghost.remove();
    }
  };
}
