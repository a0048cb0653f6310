// Makes the browser's Back close the open sheet, dialog or view before it leaves the step.
//
// Each thing that opens adds an entry to the history, with the same address and its depth. Closing it by a button
// leaves that entry, to be used again or passed over, since taking it away would race with any link that is followed.

const openSheet = () => document.querySelector("dialog.sheet[open]");
const widgets = () => [...document.querySelectorAll(".step:not([hidden]) .aa-widget[data-depth]")];
const openCount = () =>
  widgets().reduce((sum, { dataset }) => sum + Number(dataset.depth), openSheet() ? 1 : 0);
const entry = () => ({ address: location.href, depth: history.state?.depth ?? 0 });

function closeTop() {
  if (openSheet()) openSheet().close();
  else
    widgets()
      .find(({ dataset }) => dataset.depth > 0)
      ?.dispatchEvent(new Event("close-top"));
}

export function closeOnBack() {
  let current = entry();
  let counted = 0;

  function addEntries() {
    const [before, count] = [counted, openCount()];
    counted = count;
    // Only when more has opened. Just after Back, a view may still be waiting for Python to close it.
    while (count > before && entry().depth < count) history.pushState({ depth: entry().depth + 1 }, "");
    current = entry();
  }

  function onTraverse() {
    const left = current;
    current = entry();
    if (current.address !== left.address || current.depth >= left.depth) return;
    if (current.depth < openCount()) closeTop();
    else history.back();
  }

  // While a view is open, the page's cross closes that and not the lesson.
  function onClick(event) {
    if (event.target.id !== "close" || !openCount()) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    closeTop();
  }

  const watched = { subtree: true, attributeFilter: ["open", "data-depth"] };
  new MutationObserver(addEntries).observe(document.body, watched);
  addEventListener("step-shown", () => {
    counted = 0;
    addEntries();
  });
  addEventListener("click", onClick, true);
  addEventListener("popstate", onTraverse);
}
