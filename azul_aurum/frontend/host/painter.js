// Puts a panel's SVG on the page. The Python that wrote it has escaped all its text.

// Replaces only the strokes that changed. The SVG is a flat list of them, and reusing the rest halves the time.
function paint(box, { image }) {
  if (box.image === image) return;
  const [opening, ...strokes] = image.replace(/<\/svg>$/, "").split(/(?=<[a-z])/);
  const wanted = new Set(strokes);
  if (!box.image) box.innerHTML = opening;
  const svg = box.firstChild;
  const reusable = new Map();
  for (const child of [...svg.children]) {
    if (wanted.has(child.source) && !reusable.has(child.source)) reusable.set(child.source, child);
    else child.remove();
  }
  const reused = strokes.map((stroke) => {
    const child = reusable.get(stroke);
    reusable.delete(stroke);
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
