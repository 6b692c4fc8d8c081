// A reload or Back passes through opening.html, so the browser loses how far down the page was.
import { storedText } from "../device.js";

const top = storedText(`whist-board-top:${location.pathname}`, "sessionStorage");

export const forgetScroll = () => top.write("");

export function keepScroll() {
  addEventListener("pagehide", () => top.write(String(scrollY)));
  addEventListener("load", () => top.read() && scrollTo(0, Number(top.read())));
}
