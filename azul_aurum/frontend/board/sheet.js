// A small table of text that never scrolls sideways. If it is too wide it is turned, or else set tighter.
import { element } from "./elements.js";

function drawSheet(box, { header, rows, strong }, way) {
  const cells = [header, ...rows].map((row, number) =>
    row.map((text) => ({ text, isStrong: strong.includes(number - 1) })),
  );
  const lines = way === "turned" ? header.map((_, column) => cells.map((row) => row[column])) : cells;
  box.replaceChildren();
  const table = element("table", `aa-${way}`, box);
  lines.forEach((line, down) => {
    const row = element("tr", "", table);
    line.forEach(({ text, isStrong }, across) => {
      const isTitle = text && !(down && across);
      const cell = element(isTitle ? "th" : "td", isStrong ? "aa-strong" : "", row, text);
      if (isTitle) cell.scope = down ? "row" : "col";
    });
  });
}

export function fillSheet(box, sheet) {
  box.refit = () => {
    for (const way of box.firstChild ? ["upright", "turned", "tight"] : []) {
      drawSheet(box, sheet, way);
      if (box.scrollWidth <= box.clientWidth) return;
    }
  };
  drawSheet(box, sheet, "upright");
  box.refit();
  if (box.resizing) return;
  let width = box.clientWidth;
  box.resizing = new ResizeObserver(() => {
    if (width !== box.clientWidth) requestAnimationFrame(() => box.refit());
    width = box.clientWidth;
  });
  box.resizing.observe(box);
}
