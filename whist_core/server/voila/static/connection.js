// Watches the page's link to its kernel.
const LOOK_MS = 100;
const ASK_MS = 2_000;
const ANSWER_MS = 5_000;
const SOCKET_MS = 8_000;
const SCRIPTS_MS = 90_000;

const { base, xsrf } = document.documentElement.dataset;
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** The server's status code for a path, or 0 if there is no answer in time. */
export async function ask(path) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), ANSWER_MS);
  const options = { cache: "no-store", redirect: "manual", headers: { "X-XSRFToken": xsrf } };
  const reply = await fetch(base + path, { ...options, signal: patience.signal }).catch(() => null);
  // A hub redirects requests for a server that has stopped, and a redirect shows no status.
  return reply ? reply.status || 302 : 0;
}

/**
 * Reports each change of state: "connected"; "blocked" (pages arrive but no websocket opens);
 * "quiet" (no answer, which may pass); or "lost", which is final, since a message may have gone
 * missing and only a new page is sure to be in step with the pupil's record.
 */
export async function watchConnection(report) {
  const { kernelId } = JSON.parse(document.getElementById("jupyter-config-data")?.text ?? "{}");
  if (!kernelId) return report("lost");

  let state, kernel;
  let answering = true;
  let leaving = false;
  const enter = (next) => {
    if (state === "lost" || state === next) return;
    state = next;
    report(state);
  };

  // Voilà says goodbye on `beforeunload`, which tablets do not fire, and only once it has started.
  addEventListener("beforeunload", () => (leaving = true));
  addEventListener("pagehide", () => {
    if (leaving && kernel) return;
    const form = new URLSearchParams({ _xsrf: xsrf });
    navigator.sendBeacon(`${base}voila/api/shutdown/${kernelId}`, form);
  });
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

  // A socket can stay open for minutes after the Wi-Fi has gone, so ask as well.
  (async () => {
    while (state !== "lost") {
      await pause(ASK_MS);
      // Voilà has closed the socket, but the page may yet stay, as after a cancelled link.
      if (leaving) return pause(ANSWER_MS).then(() => enter("lost"));
      const status = await ask(`api/kernels/${kernelId}?no_track_activity=1`);
      if (leaving) continue;
      answering = status === 200;
      // The server frees a kernel that never connects, but the cause is still the block.
      if (status === 404 && state === "blocked") return;
      if (!answering) enter(status ? "lost" : "quiet");
      else if (state === "quiet" && kernel?.connectionStatus === "connected") enter("connected");
    }
  })();

  for (let waited = 0; !(kernel = window.jupyterapp?.widgetManager?.kernel); waited += LOOK_MS) {
    if (waited > SCRIPTS_MS) return enter("lost");
    await pause(LOOK_MS);
  }
  for (let waited = 0; kernel.connectionStatus !== "connected"; waited += LOOK_MS) {
    if (state === "lost") return;
    if (waited > SOCKET_MS && answering) enter("blocked");
    await pause(LOOK_MS);
  }
  enter("connected");
  kernel.connectionStatusChanged.connect(() => leaving || enter("lost"));
  kernel.statusChanged.connect((_, status) => /dead|restarting/.test(status) && enter("lost"));
}
