// A box to type Python in, which numbers its lines, keeps the indentation and undoes a tablet's corrections.
import { make } from "./device.js";

const MOST_CHARACTERS = 20_000;
const AS_TYPED = { autocapitalize: "off", autocomplete: "off", autocorrect: "off", spellcheck: "false", translate: "no" };

export function codeField(first, onChange) {
  const element = make("textarea", { value: first, maxLength: MOST_CHARACTERS, wrap: "off" });
  for (const [name, value] of Object.entries(AS_TYPED)) element.setAttribute(name, value);
  element.setAttribute("aria-label", "Python code");
  const frame = make("div", { className: "site-editor" }, element);

  function fit() {
    const lines = element.value.split("\n");
    element.rows = lines.length;
    frame.dataset.lines = lines.map((_, i) => i + 1).join("\n");
  }

  function changed() {
    fit();
    onChange(element.value);
  }

  /** In place of the selection. Unlike setting the value, this can be undone. */
  const type = (text) => document.execCommand("insertText", false, text);

  element.oninput = changed;
  element.addEventListener("beforeinput", (event) => {
    const { selectionStart, selectionEnd, value } = element;
    const line = value.slice(0, selectionStart).split("\n").at(-1);
    const indent = line.match(/^ */)[0];
    if (event.inputType === "insertLineBreak") {
      event.preventDefault();
      type(`\n${indent}${line.trimEnd().endsWith(":") ? "    " : ""}`);
    } else if (event.cancelable && /[‘’“”]/.test(event.data)) {
      event.preventDefault();
      type(event.data.replace(/[‘’]/g, "'").replace(/[“”]/g, '"'));
    } else if (event.inputType === "deleteContentBackward" && line && line === indent && selectionStart === selectionEnd) {
      element.selectionStart -= line.length % 4 || 4;
    }
  });
  fit();

  return {
    element: frame,
    text: () => element.value,
    /** Takes code that was not typed here. */
    follow(text) {
      if (element.value === text) return;
      element.value = text;
      fit();
    },
  };
}
