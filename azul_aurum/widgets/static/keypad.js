// A field for a number, with keys for screens that have no keyboard.
function render({ model, el }) {
  const words = model.get("words");
  const form = document.createElement("form");
  const field = document.createElement("input");
  const keys = document.createElement("div");
  form.className = "aa-keypad";
  keys.className = "aa-keys";
  // The keys below stand in for a phone's keyboard, which would cover the board.
  Object.assign(field, { type: "text", inputMode: "none", maxLength: 4, autocomplete: "off", placeholder: words.field });
  field.setAttribute("aria-label", words.field);

  function button(parent, text, name = text) {
    const made = document.createElement("button");
    Object.assign(made, { type: "button", textContent: text, className: "jupyter-button" });
    made.setAttribute("aria-label", name);
    parent.append(made);
    return made;
  }

  function key(text, name, change) {
    const made = button(keys, text, name);
    made.tabIndex = -1;
    made.addEventListener("click", () => { field.value = change(field.value).slice(0, field.maxLength); });
  }

  form.append(field);
  const check = button(form, words.check);
  check.type = "submit";
  check.classList.add("mod-primary");
  form.append(keys);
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
    model.send(field.value);
    field.value = "";
  });

  // Focus follows the work, so that a drill can be done from the keyboard alone.
  function show() {
    const widget = el.closest(".aa-widget");
    const working = widget?.contains(document.activeElement);
    el.hidden = !model.get("wanted");
    field.value = "";
    if (!working) return;
    const buttons = () => widget.querySelector(".aa-actions .mod-primary:enabled") ?? widget.querySelector(".aa-actions button:enabled");
    (el.hidden ? buttons() : field)?.focus({ preventScroll: true });
  }

  el.classList.add("aa-keypad-box");
  el.append(form);
  show();
  model.on("change:wanted", show);
  return () => model.off("change:wanted", show);
}

export default { render };
