// Reports what is typed, slid, picked from a menu or uploaded.

export const TYPED = 'input[type="text"], textarea';
const TYPING_MS = 400;
// The boxes for names have no key, and are never sent.
const SENT = "[data-key]";

/** Whether a Copy block was copied. Pages over plain HTTP have no navigator.clipboard. */
export function copyFrom(root, key) {
  const [box, button] = root.querySelector(`.whist-copy[data-key="${key}"]`).children;
  box.focus();
  box.setSelectionRange(0, box.value.length);
  const done = document.execCommand("copy");
  if (done) button.focus();
  return done;
}

/** `on(type, listener)` listens at the table. */
export function watchFields(on, send) {
  let typing;

  function sendValue(field) {
    clearTimeout(typing);
    typing = null;
    field.setAttribute("value", field.value);
    send({ key: field.dataset.key, value: field.type === "range" ? field.valueAsNumber : field.value });
  }

  function sendFile(field) {
    const { key, limit } = field.dataset;
    const reader = new FileReader();
    reader.onload = () => send({ key, value: String(reader.result).split(",")[1] ?? "" });
    if (field.files.length) reader.readAsDataURL(field.files[0].slice(0, Number(limit) + 1));
    field.value = "";
  }

  on("input", ({ target }) => {
    if (target.type === "range") target.nextSibling.textContent = target.value + target.dataset.unit;
    // Words are sent as they are typed, since a reload may come before the field is left.
    if (!target.matches(TYPED) || !target.matches(SENT)) return;
    typing ??= setTimeout(() => target.isConnected ? sendValue(target) : (typing = null), TYPING_MS);
  });

  on("keydown", ({ key, target, isComposing, repeat }) => {
    if (key !== "Enter" || isComposing || repeat || !target.dataset.submit) return;
    sendValue(target);
    send({ key: target.dataset.submit });
  });

  // Safari can leave a field focused when a button is tapped, and the scene could then not change it.
  on("click", ({ target }) => {
    if (target.closest("button") && document.activeElement.matches(TYPED)) document.activeElement.blur();
  });

  on("change", ({ target }) => {
    if (target.type === "file") sendFile(target);
    else if (target.matches(SENT)) sendValue(target);
  });
}
