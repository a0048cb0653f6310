// What only a browser can do: save a file, choose one, and copy a line.
import { element } from "./elements.js";

export function save(name, mime, bytes) {
  const link = element("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: mime }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

const BATCH = 500_000; // letters in one message

function inBase64(blob) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    // A folder cannot be read, and goes as an empty file for Python to name.
    reader.onloadend = () => resolve(reader.result?.split(",")[1] ?? "");
    reader.readAsDataURL(blob);
  });
}

export function makeChooser(parent, { limit, many }, onBytes) {
  const input = element("input", "", parent);
  Object.assign(input, { type: "file", accept: ".json,.txt,application/json", hidden: true, multiple: many });
  // One byte over the limit is enough for Python to refuse it; a huge message would break the connection.
  const cut = (file) => file.slice(0, limit + 1);
  input.take = async (files) => {
    if (!many) return files.length && onBytes(await cut(files[0]).arrayBuffer());
    let [batch, size] = [[], 0];
    for (const file of files) {
      batch.push([file.name, await inBase64(cut(file))]);
      size += batch.at(-1)[1].length;
      if (size < BATCH && file !== files.at(-1)) continue;
      onBytes(new TextEncoder().encode(JSON.stringify(batch)).buffer);
      [batch, size] = [[], 0];
    }
  };
  input.addEventListener("change", async () => {
    await input.take([...input.files]);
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
