// What the board's pages do for Get ready, which is room.js. Only the laptop's owner has either.
const notice = document.getElementById("board-guided");
const guide = notice.querySelector("a").pathname;

notice.hidden = sessionStorage.getItem("whist-guide") !== guide;
if (document.querySelector(".board-slips li")) localStorage.setItem(`whist-cards-opened:${guide}`, notice.dataset.onCards);
