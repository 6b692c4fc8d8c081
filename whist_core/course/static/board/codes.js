// The page of codes gives way to the board while names are hidden.
import { areHidden, followHiding } from "./hiding.js";

const main = document.querySelector("main");

// The browser may keep the page as it is left, and show it again on Back. By then the board may
// have been locked, so the server is asked again.
addEventListener("pagehide", () => main.remove());

followHiding(() => {
  if (areHidden()) {
    main.remove();
    location.replace(`${document.documentElement.dataset.base}whist/board`);
  } else if (main.isConnected) main.hidden = false;
  else location.reload();
});
