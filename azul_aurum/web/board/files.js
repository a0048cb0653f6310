// What only a browser can do: save a file, choose one, and copy a line.
import { element } from "./elements.js";

export function save(name, mime, bytes) {
  const link = element("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: mime }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

export function makeChooser(parent, limit, onFile) {
  const input = element("input", "", parent);
  Object.assign(input, { type: "file", accept: ".json,.txt,application/json", hidden: true });
  input.addEventListener("change", async () => {
    const [file] = input.files;
    // One byte over the limit is enough for Python to refuse it; a huge message would break the connection.
    if (file) onFile(await file.slice(0, limit + 1).arrayBuffer());
    input.value = "";
  });
  return input;
}

// navigator.clipboard exists only on https and localhost, and a classroom has neither.
export function copy(button, { text, done }) {
  const field = element("textarea", "aa-unseen", button.parentElement);
  Object.assign(field, { value: text, readOnly: true });
  field.select();
  button.ownLabel ??= button.textContent;
  if (document.execCommand("copy")) button.textContent = done;
  button.focus();
  field.remove();
  setTimeout(() => {
    button.textContent = button.ownLabel;
  }, 1500);
}
