// The markup of the pupil's strip and dialog. `data-step` names the steps that show each part.
import { inSchool } from "./household.js";

export const STRIP = `
<p><span data-step="out">Are you in this class?</span>
  <span data-step="family">Who is playing?</span>
  <span data-step="in">You are <strong><bdi data-nickname></bdi></strong>.</span></p>
<button type="button" data-step="out" data-go="choose" class="site-button site-gold">Join the class</button>
<button type="button" data-step="family" data-go="leave" class="site-button site-gold">Choose your name</button>
<button type="button" data-step="in" data-go="card" class="site-button">My&nbsp;<span class="site-roomy">secret&nbsp;</span>code</button>
<button type="button" data-step="in" data-go="leave" class="site-button">Not you?</button>
<div id="class-news" aria-live="polite"></div>`;

export const TITLES = {
  choose: inSchool ? "Scan your card" : "Join the class",
  join: "Join the class",
  "carry-on": "Carry on",
  scanned: "Your card",
  card: "Your secret code",
  leave: "Who is playing?",
  family: "Who is playing?",
  device: "Whose device is this?",
  forget: "Forget me",
  offline: "No internet",
};

const WAYS_IN = inSchool
  ? `<p class="class-scan"><svg viewBox="0 0 24 24" aria-hidden="true"><path d="M2 7h5l2-3h6l2 3h5v13H2z"/><circle cx="12" cy="13" r="4"/></svg> Open the camera, and point it at the square on your card.</p>
    <p class="class-hint">No card? Ask your teacher. If they say to type instead: have you got a secret code?</p>`
  : "<p>Join, and your teacher can see how you get on. Have you got a secret code? It may be on a card.</p>";
const KEY = inSchool ? "card" : "secret code";
const USE_OF_CODE = inSchool ? "Your card signs you in anywhere. This code works only when your teacher lets you type it." : "With your nickname and secret code, you can carry on anywhere.";

export const DIALOG = `
<form method="dialog" class="site-dialog-top">
  <h2 id="class-title"></h2>
  <button id="class-close" class="site-button">Close</button>
</form>
<div class="site-dialog-body">
  <div data-step="choose">
    ${WAYS_IN}
    <p class="class-choices">
      <button type="button" data-go="join" class="site-button ${inSchool ? "" : "site-gold"}">No, I am new</button>
      <button type="button" data-go="carry-on" class="site-button">Yes, I have a secret code</button>
    </p>
  </div>

  <form id="class-form" data-step="join carry-on scanned" novalidate>
    <label class="site-field" data-step="join carry-on">Nickname
      <input name="nickname" maxlength="24" dir="auto" aria-describedby="class-hint"
        autocomplete="off" autocorrect="off" spellcheck="false"></label>
    <label class="site-field" data-step="carry-on">Secret code
      <input name="code" maxlength="20" aria-describedby="class-hint"
        autocomplete="off" autocorrect="off" autocapitalize="characters" spellcheck="false"></label>
    <p id="class-hint" class="class-hint" data-step="join carry-on">
      <span data-step="join">Your teacher will see it. Do not use your full name.</span>
      <span data-step="carry-on">Forgotten them? Your teacher can look them up.</span></p>
    <fieldset id="class-whose">
      <legend>There is some work on this device already. Is it yours?</legend>
      <label><input type="radio" name="whose" value="mine"> Yes, keep it</label>
      <label><input type="radio" name="whose" value="other"> No, rub it out</label>
    </fieldset>
  </form>

  <form method="dialog" data-step="card">
    <p>Hello, <strong><bdi data-nickname></bdi></strong>! This is your secret code.</p>
    <p class="class-code" id="class-code"></p>
    <p>Write it down, and keep it to yourself. ${USE_OF_CODE}</p>
    <p id="class-unkept" class="site-warning">This browser will forget who you are. You will need your ${KEY} on each page.</p>
    <p class="class-choices"><button class="site-button site-gold">Got it</button></p>
  </form>

  <form method="dialog" data-step="leave">
    <p>Are you <strong><bdi data-nickname></bdi></strong>?</p>
    <p class="class-choices">
      <button id="class-stay" class="site-button site-gold">Yes, that is me</button>
      <button type="button" id="class-leave" class="site-button">No, I am someone else</button>
    </p>
    <p class="class-hint" id="class-no-loss">Nothing is lost. <bdi data-nickname></bdi> can come back with their ${KEY}.</p>
  </form>

  <div data-step="family">
    <p id="class-family" class="site-children"></p>
    <p class="class-choices"><button type="button" id="class-other" class="site-button">Someone else</button></p>
  </div>
  <p data-step="leave family" class="class-links">
    <button type="button" id="class-to-forget" data-go="forget">Forget me on this device</button>
    <button type="button" id="class-unshare">Add a brother or sister</button>
  </p>

  <div data-step="device">
    <p>Hello, <strong><bdi id="class-newcomer"></bdi></strong>! Is this your family's device?</p>
    <p class="class-choices">
      <button type="button" id="class-shared" class="site-button">No, other people use it</button>
      <button type="button" id="class-ours" class="site-button">Yes, it is my family's</button>
    </p>
    <p class="class-hint">A family's device remembers all of you, so you can tap your name. At school, choose No.</p>
  </div>

  <form method="dialog" data-step="forget">
    <p>Forget <strong><bdi data-nickname></bdi></strong> on this device? Your work is not lost, but you will need your card to come back.</p>
    <p class="class-choices">
      <button type="button" data-go="leave" class="site-button site-gold">No, remember me</button>
      <button id="class-forget" class="site-button">Yes, forget me</button>
    </p>
  </form>

  <form method="dialog" data-step="offline">
    <p>That needs the internet. Lessons and games against the computer work without it.</p>
    <p class="class-choices"><button class="site-button site-gold">OK</button></p>
  </form>
</div>
<div class="site-dialog-foot" data-step="join carry-on scanned">
  <div id="class-refusal" role="alert"></div>
  <p class="site-buttons">
    <button form="class-form" data-step="join" class="site-button site-gold">Join</button>
    <button form="class-form" data-step="carry-on" class="site-button site-gold">Carry on</button>
    <button form="class-form" data-step="scanned" class="site-button site-gold">Sign in</button>
    <button type="button" data-step="join carry-on" data-go="choose" class="site-button">Back</button>
  </p>
</div>`;
