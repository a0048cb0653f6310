// A button that sends a chosen file's bytes to Python.
function render({ model, el }) {
  const button = document.createElement("button");
  const input = document.createElement("input");
  button.type = "button";
  button.className = "jupyter-widgets jupyter-button widget-button";
  button.textContent = model.get("label");
  Object.assign(input, { type: "file", accept: ".json,.txt,application/json", hidden: true });
  button.addEventListener("click", () => input.click());
  input.addEventListener("change", async () => {
    const [file] = input.files;
    // One byte over the limit is enough for Python to refuse it; a huge message would break the connection.
    if (file) model.send({ upload: true }, undefined, [await file.slice(0, model.get("limit") + 1).arrayBuffer()]);
    input.value = "";
  });
  el.append(button, input);
}

export default { render };
