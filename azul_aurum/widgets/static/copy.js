// A button that copies a line of text.
function render({ model, el }) {
  const button = document.createElement("button");
  button.type = "button";
  button.className = "jupyter-widgets jupyter-button widget-button";
  button.textContent = model.get("label");
  button.addEventListener("click", () => {
    // navigator.clipboard exists only on https and localhost, and a classroom has neither.
    const field = document.createElement("textarea");
    field.value = model.get("text");
    field.readOnly = true;
    field.className = "aa-unseen";
    el.append(field);
    field.select();
    if (document.execCommand("copy")) button.textContent = model.get("done");
    field.remove();
    button.focus();
    setTimeout(() => { button.textContent = model.get("label"); }, 1500);
  });
  el.append(button);
}

export default { render };
