// What a board's page needs when a proof let it in, and not a cookie.
import { keepScroll } from "./kept-scroll.js";
import { whenKeyIsForgotten } from "./proof.js";

keepScroll();
whenKeyIsForgotten(() => location.reload());
