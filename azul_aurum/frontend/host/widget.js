// One widget on the page. It shows any first screen that a site's build left in its place, and then Python's.
import { makeBoard } from "../board/board.js";
import { element, reconcile } from "../board/elements.js";
import { showControls } from "./controls.js";
import { painter } from "./painter.js";

const ABOVE = ["top", "tabs"];
const isInOverlay = (name) => name === "more" || name.startsWith("dialog-");

export const firstScreen = (place) =>
  JSON.parse(place.querySelector(":scope > script")?.textContent ?? "null");

// Makes a widget in its place on the page. onEvent({control, value, context}, {bytes, replaces}) is told what the
// user does.
export function makeWidget(place, { onEvent, addressOf }) {
  const first = firstScreen(place);
  const root = element("div", "", place);
  const grid = element("div", "aa-grid", root);
  const popupRows = element(
    "div",
    "aa-popup-rows",
    element("div", "aa-popup", element("div", "aa-overlay", root)),
  );
  place.querySelector(".aa-host-note")?.remove();
  const note = Object.assign(element("p", "aa-host-note", place), { role: "status" });
  const boardBox = element("div");
  let context = null;
  let seen = null;
  let isDrawn = false;
  const board = makeBoard(boardBox, {
    painter,
    send: (event, bytes) => onEvent(event, { bytes }),
    onSeen: (then) => {
      seen = then;
    },
  });

  function send(control, value, options = {}) {
    onEvent({ control, value, context: seen ?? context }, options);
    seen = null;
  }

  // Draws a screen. source is the control whose event this answers, and waiting has the events not yet answered.
  function draw({ layout, scene, rows }, source = "", waiting = []) {
    root.className = `aa-widget aa-${layout}`;
    context = scene.context;
    const contextOf = ({ name }) => ({
      addressOf,
      source,
      inUse: waiting.some(({ control }) => control === name),
    });
    // The row of actions is always there, so that a table can keep room for it.
    const names = Object.keys(rows).filter((name) => rows[name].length || name === "actions");
    const above = names.filter((name) => ABOVE.includes(name));
    const below = names.slice(above.length).filter((name) => !isInOverlay(name));
    const make = (name) => (name === "board" ? boardBox : element("div", `aa-flow aa-${name.split(" ")[0]}`));
    const fill = (row, name) => name === "board" || showControls(row, rows[name], send, contextOf);
    reconcile(grid, [...above, "board", ...below], String, make, fill);
    reconcile(popupRows, names.filter(isInOverlay), String, make, fill);
    board.show(scene);
    if (!isDrawn) board.adopt(root);
    isDrawn = true;
    dispatchEvent(new Event("widget-drawn"));
  }

  // Marks the controls and spots whose events are not answered yet.
  function showPending(waiting) {
    root.setAttribute("aria-busy", waiting.length > 0);
    for (const part of root.querySelectorAll("[data-pending]")) delete part.dataset.pending;
    for (const { control, value } of waiting) {
      const selector =
        control === "spot" ? `[data-spot="${CSS.escape(value)}"]` : `[data-control="${CSS.escape(control)}"]`;
      for (const part of root.querySelectorAll(selector)) part.dataset.pending = "";
    }
    // The keypad empties as its number is sent.
    const field = root.querySelector(".aa-keypad input");
    const sent = waiting.findLast(({ control }) => control === field?.form.dataset.control);
    if (field) field.placeholder = sent?.value ?? "?";
  }

  place.classList.add("aa-hosted");
  if (first) draw(first);
  return {
    root,
    first,
    draw,
    showPending,
    showProgress(fraction) {
      const bar = root.querySelector(".aa-busy progress");
      if (bar) bar.value = fraction;
    },
    say(...sentences) {
      const text = sentences.filter(Boolean).join("\n");
      if (note.textContent !== text) note.textContent = text;
    },
    // Removes the live widget, which uncovers the still one that the build wrote.
    close() {
      board.close();
      root.remove();
      place.classList.remove("aa-hosted");
    },
  };
}
