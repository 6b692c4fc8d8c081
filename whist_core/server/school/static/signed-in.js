// Reloads a teacher's page once they are signed out, here or from elsewhere, so that it leaves the screen.
import { ask } from "./requests.js";

const CHECK_MS = 10_000;
let teacher;

async function check() {
  if (document.hidden) return;
  const reply = await ask("GET", "account/session", undefined, "/");
  const now = reply.ok ? reply.teacher : teacher;
  teacher ??= now;
  if (reply.status === 403 || now !== teacher) location.reload();
}

setInterval(check, CHECK_MS);
document.addEventListener("visibilitychange", check);
addEventListener("pageshow", ({ persisted }) => persisted && check());
addEventListener("focus", check);
check();
