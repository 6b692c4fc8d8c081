// Reloads a teacher's page once they are signed out, here or from elsewhere, so that it leaves the screen.
const CHECK_MS = 10_000;
let teacher;

async function check() {
  if (document.hidden) return;
  try {
    const reply = await fetch("/whist/account/session");
    const now = reply.ok ? (await reply.json()).teacher : teacher;
    teacher ??= now;
    if (reply.status === 403 || now !== teacher) location.reload();
  } catch {
    // With no connection, nothing is known.
  }
}

setInterval(check, CHECK_MS);
document.addEventListener("visibilitychange", check);
addEventListener("pageshow", ({ persisted }) => persisted && check());
addEventListener("focus", check);
check();
