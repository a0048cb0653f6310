// Draws a screen's controls as plain HTML. They have ipywidgets' class names, so one style sheet serves both hosts.
import { element, isNew, reconcile } from "../board/elements.js";
import { editor } from "./editor.js";

const YES = "yes";

function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

function button(onClick) {
  return {
    classes: (control) => ["jupyter-button", control.primary ? "mod-primary" : ""],
    make(send) {
      const made = Object.assign(element("button"), { type: "button" });
      made.onclick = () => onClick(send);
      return made;
    },
    update(made, control) {
      setText(made, control.label);
      made.disabled = !control.enabled;
    },
  };
}

// Returns the drawing of a field, menu, switch or slider, inside its label.
function labelled(className, tag, { listen, update }) {
  return {
    classes: () => ["widget-inline-hbox", className],
    make(send, control) {
      const made = element("label");
      element("span", "widget-label", made);
      listen(element(tag, "", made), send, control);
      return made;
    },
    update(made, control, context) {
      const [label, input] = made.children;
      setText(label, control.label);
      input.disabled = !control.enabled;
      update(input, control, context);
    },
  };
}

// Sends a field's text on Enter, and on leaving the field if Enter has not already sent it.
function listenForLine(field, send) {
  let isSent = false;
  function enter() {
    isSent = true;
    send(field.value);
  }
  field.oninput = () => {
    isSent = false;
  };
  field.onchange = () => isSent || enter();
  field.onkeydown = ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing) enter();
  };
}

// A row of buttons, of which one is pressed.
const choices = {
  classes: () => ["widget-toggle-buttons"],
  make(send) {
    const made = Object.assign(element("div"), { role: "group" });
    element("span", "widget-label", made);
    element("div", "", made).onclick = ({ target }) => target.dataset.key && send(target.dataset.key);
    return made;
  },
  update(made, { label, options, value, enabled }) {
    setText(made.firstChild, label);
    made.ariaLabel = label;
    const make = () => Object.assign(element("button", "jupyter-button"), { type: "button" });
    function update(option, [key, text]) {
      setText(option, text);
      option.classList.toggle("mod-active", key === value);
      Object.assign(option, { ariaPressed: String(key === value), disabled: !enabled });
    }
    reconcile(made.lastChild, options, ([key]) => key, make, update);
  },
};

const plainButton = button((send) => send(""));
// This button sends nothing itself: the board's script handles its clicks, in both hosts.
const scriptedButton = button(() => {});

// How to make and update each kind of control, by its Python class's name in lower case.
// context.inUse means that the user has changed the control since this screen was asked for.
const DRAWINGS = {
  button: plainButton,
  download: plainButton,
  picturedownload: plainButton,
  copy: scriptedButton,
  upload: scriptedButton,
  opener: scriptedButton,
  editor,
  choices,
  remark: {
    classes: () => [],
    make: () => Object.assign(element("div"), { role: "status" }),
    update: (made, control) => setText(made, control.label),
  },
  link: {
    classes: () => [],
    make() {
      const made = element("div");
      element("a", "", made);
      return made;
    },
    update({ firstChild: anchor }, control, { addressOf }) {
      if (!isNew(anchor, control)) return;
      const address = addressOf(control);
      if (address) anchor.href = address;
      else anchor.removeAttribute("href");
      anchor.className = control.primary ? "aa-primary" : "";
      anchor.innerHTML = control.html; // links.py has escaped its text.
    },
  },
  progressbar: labelled("widget-progress", "progress", { listen() {}, update() {} }),
  menu: labelled("widget-dropdown", "select", {
    listen(menu, send) {
      menu.onchange = () => send(menu.value);
    },
    update(menu, { options, value }, { inUse }) {
      if (isNew(menu, options))
        menu.replaceChildren(...options.map(([key, label]) => new Option(label, key)));
      if (!inUse) menu.value = value;
    },
  }),
  switch: labelled("widget-checkbox", "input", {
    listen(box, send) {
      box.type = "checkbox";
      box.onchange = () => send(box.checked ? YES : "");
    },
    update(box, { value }, { inUse }) {
      if (!inUse) box.checked = value;
    },
  }),
  slider: labelled("widget-slider", "input", {
    listen(slider, send) {
      slider.type = "range";
      slider.oninput = () => send(slider.value, { replaces: true });
    },
    update(slider, { most, value }, { inUse }) {
      slider.max = most;
      if (!inUse) slider.value = value;
    },
  }),
  field: labelled("widget-text", "input", {
    listen(field, send, { holds, style }) {
      Object.assign(field, { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: false });
      if (holds === "number") field.inputMode = "numeric";
      if (holds === "line") listenForLine(field, send);
      else field.oninput = () => send(field.value, { replaces: true });
      if (style !== "sends-form") return;
      field.autocapitalize = "words";
      field.onkeydown = ({ key, isComposing }) => {
        if (key === "Enter" && !isComposing) field.closest(".aa-grid").querySelector(".mod-primary")?.click();
      };
    },
    // Text is not rewritten under the typist's fingers, and a line that was refused stays to be mended.
    update(field, { name, holds, value, placeholder }, { inUse, source }) {
      field.placeholder = placeholder;
      const changed = isNew(field, value);
      if (!inUse && (holds === "line" || !source ? changed : source !== name)) field.value = value;
    },
  }),
};

// Makes a row show these controls. send(name, value, options) reports an event, and contextOf(control) returns the
// context that the control's drawing is given.
export function showControls(row, controls, send, contextOf) {
  const make = (control) =>
    DRAWINGS[control.type].make((value, options) => send(control.name, value, options), control);
  function update(made, control) {
    const drawing = DRAWINGS[control.type];
    made.className = [...control.classes, ...drawing.classes(control)].join(" ");
    made.dataset.control = control.name;
    drawing.update(made, control, contextOf(control));
  }
  reconcile(row, controls, ({ type, name }) => `${type} ${name}`, make, update);
}
