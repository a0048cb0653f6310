// Puts a panel's SVG on the page. The Python that wrote it has escaped all its text.

// It is a flat list of strokes, of which a move changes few. Keeping the others halves the time to the next frame.
function paint(box, { image }) {
  if (box.image === image) return;
  const [opening, ...strokes] = image.replace(/<\/svg>$/, "").split(/(?=<[a-z])/);
  const wanted = new Set(strokes);
  if (!box.image) box.innerHTML = opening;
  const svg = box.firstChild;
  const kept = new Map();
  for (const child of [...svg.children]) {
    if (wanted.has(child.source) && !kept.has(child.source)) kept.set(child.source, child);
    else child.remove();
  }
  const reused = strokes.map((stroke) => {
    const child = kept.get(stroke);
    kept.delete(stroke);
    return child;
  });
  const parsed = document.createElement("div");
  parsed.innerHTML = opening + strokes.filter((_stroke, at) => !reused[at]).join("");
  for (const { name, value } of parsed.firstChild.attributes) {
    if (svg.getAttribute(name) !== value) svg.setAttribute(name, value);
  }
  let next = svg.firstChild;
  for (const [at, source] of strokes.entries()) {
    const child = reused[at] ?? Object.assign(parsed.firstChild.firstChild, { source });
    if (child === next) next = next.nextSibling;
    else svg.insertBefore(child, next);
  }
  box.image = image;
}

export const painter = { tag: "div", paint };
