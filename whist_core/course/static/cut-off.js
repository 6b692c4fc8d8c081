// The alert that says why a lesson's tables cannot be played, and its one button, if it has one.

/** `press` is given a function that changes the words. With no `heading`, the tables are back. */
export function cutOff({ heading, advice, button, press } = {}) {
  const place = document.getElementById("lesson-trouble");
  document.body.classList.toggle("lesson-cut-off", Boolean(heading));
  for (const table of document.querySelectorAll(".lesson-widget")) table.inert = Boolean(heading);
  if (!heading) return place.replaceChildren();

  place.innerHTML = `<div role="alert"><p><strong></strong> <span></span></p>
    <button type="button" class="site-button site-gold"></button></div>`;
  const parts = place.querySelectorAll("strong, span, button");
  const say = (...texts) => texts.forEach((text, i) => text && (parts[i].textContent = text));
  say(heading, advice, button);
  if (press) parts[2].onclick = () => press(say);
  else parts[2].remove();
}
