// A field for a number, with keys for screens that have no keyboard.
import { element } from "./elements.js";

export function makeKeypad(parent, words, onNumber) {
  const form = element("form", "aa-keypad", parent);
  form.dataset.control = words.name;
  const field = element("input", "", form);
  // The keys below stand in for a phone's keyboard, which would cover the board.
  Object.assign(field, { type: "text", inputMode: "none", maxLength: 4, autocomplete: "off" });
  field.placeholder = "?";
  field.setAttribute("aria-label", words.field);
  element("button", "jupyter-button mod-primary aa-bound", form, words.check);
  const keys = element("div", "aa-keys", form);

  function key(text, name, change) {
    const made = element("button", "jupyter-button aa-steady", keys, text);
    Object.assign(made, { type: "button", tabIndex: -1 });
    made.setAttribute("aria-label", name);
    made.addEventListener("click", () => {
      field.value = change(field.value).slice(0, field.maxLength);
    });
  }

  for (const digit of "12345") key(digit, digit, (text) => text + digit);
  key("−", words.minus, (text) => (/^[-−]/.test(text) ? text.slice(1) : `−${text}`));
  for (const digit of "67890") key(digit, digit, (text) => text + digit);
  key("←", words.erase, (text) => text.slice(0, -1));
  // JupyterLab cancels Enter in a cell's fields before it can submit their form.
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    form.requestSubmit();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    onNumber(field.value);
    field.value = "";
  });
  return form;
}
