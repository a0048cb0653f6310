// A screen's texts. The style sheet puts each in its place among the picture and the controls.
import { element, isNew } from "./elements.js";
import { fillSheet } from "./sheet.js";

function fillList(parent, tag, items) {
  const list = element(tag, "", parent);
  for (const item of items) element("li", "", list, item);
  return list;
}

function fillNotes(box, notes) {
  for (const { tag, verdict, what, reasons } of notes) {
    const note = element("div", "aa-note", box);
    const title = element("b", "", note);
    title.append(element("span", "", null, tag), ` ${verdict}`);
    note.append(what);
    fillList(note, "ul", reasons);
  }
}

const plainText = (box, text) => box.append(text);
const FILLERS = {
  status: plainText,
  heading: plainText,
  message: plainText,
  captions: (box, captions) => box.append(...captions.map((text) => element("span", "", null, text))),
  notes: fillNotes,
  sheet: fillSheet,
  moves: (box, moves) => fillList(box, "ol", moves).setAttribute("tabindex", "0"),
};

// Returns a function that fills each box with its part of a screen, if that has changed.
const filling = (boxes) => (screen) => {
  for (const [part, box] of boxes) {
    if (!isNew(box, screen[part])) continue;
    box.replaceChildren();
    if (screen[part] && screen[part].length !== 0) FILLERS[part](box, screen[part]);
  }
};

// Makes the boxes for a dialog's texts. Returns a function that shows a dialog in them.
export function makeDialogWords(parent) {
  const classOf = (part) => (FILLERS[part] === plainText ? `aa-dialog-${part}` : `aa-${part}`);
  const parts = ["heading", "message", "notes", "sheet", "moves"];
  const fill = filling(parts.map((part) => [part, element("div", classOf(part), parent)]));
  const message = Object.assign(parent.querySelector(".aa-dialog-message"), { role: "status" });
  return (dialog) => {
    fill(dialog);
    message.className = `aa-dialog-message aa-${dialog.tone ?? "plain"}`;
  };
}

// Makes the boxes for a screen's texts.
export function makeWords(parent) {
  const fill = filling(Object.keys(FILLERS).map((part) => [part, element("div", `aa-${part}`, parent)]));
  const message = parent.querySelector(".aa-message");
  message.setAttribute("role", "status");
  return {
    show(scene) {
      fill(scene);
      message.className = `aa-message aa-${scene.tone}`;
      message.classList.toggle("aa-lines", scene.message.includes("\n"));
    },
    // Where the message has a set height, smaller letters may keep the picture from being pushed down.
    // Its room depends on whether the picture has anything to choose, so call this once the picture is drawn.
    fitMessage() {
      const { minHeight } = getComputedStyle(message);
      message.classList.toggle("aa-long", message.offsetHeight > parseFloat(minHeight));
      message.classList.toggle("aa-longest", message.scrollHeight > message.clientHeight + 1);
    },
  };
}
