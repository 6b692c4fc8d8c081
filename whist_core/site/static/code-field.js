// A box to type Python in, which keeps the indentation and turns off a tablet's corrections.

const MOST_CHARACTERS = 20_000;
const AS_TYPED = { autocapitalize: "off", autocomplete: "off", autocorrect: "off", spellcheck: "false", translate: "no" };

export function codeField(first, onChange) {
  const element = Object.assign(document.createElement("textarea"), { value: first, maxLength: MOST_CHARACTERS, wrap: "off" });
  for (const [name, value] of Object.entries(AS_TYPED)) element.setAttribute(name, value);
  element.setAttribute("aria-label", "Python code");
  const fit = () => (element.rows = element.value.split("\n").length);

  function changed() {
    fit();
    onChange(element.value);
  }

  /** In place of the selection. Unlike setting the value, this can be undone. */
  const type = (text) => document.execCommand(text ? "insertText" : "delete", false, text);

  element.oninput = changed;
  element.addEventListener("beforeinput", (event) => {
    const { selectionStart, selectionEnd, value } = element;
    const line = value.slice(0, selectionStart).split("\n").at(-1);
    const indent = line.match(/^ */)[0];
    if (event.inputType === "insertLineBreak") {
      event.preventDefault();
      type(`\n${indent}${line.trimEnd().endsWith(":") ? "    " : ""}`);
    } else if (event.inputType === "deleteContentBackward" && line && line === indent && selectionStart === selectionEnd) {
      element.selectionStart -= line.length % 4 || 4;
    }
  });
  fit();

  return {
    element,
    text: () => element.value,
    replace(text) {
      element.focus({ preventScroll: true });
      element.select();
      type(text);
    },
    /** Takes what another tab or a file has brought. */
    follow(text) {
      if (element.value === text) return;
      element.value = text;
      fit();
    },
  };
}
