// The bot editor's box for code. An invisible copy of its lines lies behind it, to give it its height, its line
// numbers and its marked line.
import { element, isNew } from "../board/elements.js";

const INDENT = "    ";

const lineStart = ({ value, selectionStart }) => value.slice(0, selectionStart).lastIndexOf("\n") + 1;
const beforeCaret = (box) => box.value.slice(lineStart(box), box.selectionStart);

// Types over the selection. execCommand is the only way to do so that keeps the browser's own Undo.
const type = (text) => document.execCommand(text ? "insertText" : "delete", false, text);

// Indents the chosen lines one step more, or less.
function indent(box, more) {
  const { value, selectionStart: from, selectionEnd: to } = box;
  const start = lineStart(box);
  const end = `${value}\n`.indexOf("\n", Math.max(from, to - 1));
  const old = value.slice(start, end);
  const changed = more ? old.replace(/^/gm, INDENT) : old.replace(/^( {1,4}|\t)/gm, "");
  box.focus();
  if (changed === old) return;
  box.setSelectionRange(start, end);
  type(changed);
  const last = Math.max(start, to + changed.length - old.length);
  box.setSelectionRange(from === to ? last : start, last);
}

// Indents a new line, and deletes an indent as a whole. It goes by inputType, since a phone does not name its keys.
function keepIndent(box, event) {
  const before = beforeCaret(box);
  if (event.inputType === "insertLineBreak") {
    event.preventDefault();
    type(`\n${before.match(/^\s*/)[0]}${before.trimEnd().endsWith(":") ? INDENT : ""}`);
    const line = box.value.slice(0, box.selectionStart).split("\n").length - 1;
    box.previousElementSibling.children[line].scrollIntoView({ block: "nearest" });
  } else if (event.inputType === "deleteContentBackward" && box.selectionStart === box.selectionEnd) {
    if (!/^( {4})+$/.test(before)) return;
    event.preventDefault();
    indent(box, false);
  }
}

function showLines(made) {
  const lines = made.querySelector("textarea").value.split("\n");
  const isMarked = (index) => index + 1 === made.marked;
  made
    .querySelector(".aa-code-lines")
    .replaceChildren(
      ...lines.map((line, index) => element("div", isMarked(index) && "aa-marked", null, line)),
    );
}

export const editor = {
  classes: () => [],
  make(send, { label, keys }) {
    const made = element("div");
    const page = element("div", "aa-code", made);
    element("div", "aa-code-lines", page).ariaHidden = "true";
    const box = Object.assign(element("textarea", "", page), { ariaLabel: label, spellcheck: false });
    for (const help of ["autocapitalize", "autocomplete", "autocorrect"]) box.setAttribute(help, "off");
    let mayLeave = false;
    box.onkeydown = (event) => {
      if (event.key === "Tab" && !mayLeave && !box.readOnly) {
        event.preventDefault();
        indent(box, !event.shiftKey);
      }
      if (event.key !== "Shift") mayLeave = event.key === "Escape";
    };
    box.onbeforeinput = (event) => keepIndent(box, event);
    box.oninput = () => {
      showLines(made);
      send(box.value, { replaces: true });
    };
    for (const [index, words] of keys.entries()) {
      const key = Object.assign(element("button", "jupyter-button", made, words), { type: "button" });
      key.onmousedown = (event) => event.preventDefault(); // Or a phone would put its keyboard away.
      key.onclick = () => indent(box, index > 0);
    }
    return made;
  },
  update(made, { name, value, enabled, marked }, { inUse, source }) {
    const box = made.querySelector("textarea");
    // Text that was refused stays to be mended, but only until anything else is done: what runs must be what shows.
    const isOutdated = isNew(box, value) || source !== name;
    if (isOutdated && !inUse && box.value !== value) box.value = value;
    box.readOnly = !enabled;
    for (const key of made.querySelectorAll("button")) key.disabled = !enabled;
    const isNewMark = made.marked !== marked;
    made.marked = marked;
    showLines(made);
    if (isNewMark) made.querySelector(".aa-marked")?.scrollIntoView({ block: "nearest" });
  },
};
