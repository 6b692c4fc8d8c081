// Cancelling a sign-in card.
import { page, part } from "./named.js";
import { post } from "./post.js";

page.addEventListener("click", ({ target }) => {
  if (!target.dataset.cancels) return;
  const name = target.closest("li").querySelector("bdi").textContent;
  const said = part("sure").querySelector(".site-said");
  said.textContent = "";
  part("question").textContent = `Cancel ${name}'s card? They are signed out everywhere, and get a new card. Their work is kept.`;
  part("yes").textContent = "Yes, cancel it";
  part("yes").onclick = async () => {
    const { status, reason } = await post(`board/pupils/${target.dataset.cancels}/card`, undefined, "DELETE");
    if (status === 204) location.reload();
    else said.textContent = reason;
  };
  part("sure").showModal();
});
