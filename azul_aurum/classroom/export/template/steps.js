// Back and Next over each walk-through. Without this script, and on paper, the steps follow one another.
for (const walk of document.querySelectorAll(".steps")) {
  const steps = [...walk.children];
  if (steps.length < 2) continue;
  let at = 0;
  const bar = document.createElement("div");
  const [back, next] = [walk.dataset.back, walk.dataset.next].map((label) =>
    Object.assign(bar.appendChild(document.createElement("button")), { textContent: label }),
  );
  const show = (wanted) => {
    at = Math.max(0, Math.min(wanted, steps.length - 1));
    for (const [place, step] of steps.entries()) step.classList.toggle("away", place !== at);
    // Not `disabled`, which would drop the keyboard's focus.
    back.setAttribute("aria-disabled", at === 0);
    next.setAttribute("aria-disabled", at === steps.length - 1);
  };
  back.onclick = () => show(at - 1);
  next.onclick = () => show(at + 1);
  bar.className = "buttons";
  walk.classList.add("paged");
  walk.setAttribute("aria-live", "polite");
  walk.after(bar);
  show(0);
}
