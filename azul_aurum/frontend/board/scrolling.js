// The only scrolling that a widget does by itself. A tap on the picture never scrolls.

// Returns the nearest box around a part that can be scrolled, or null.
export function scrollerOf(part) {
  for (let box = part.parentElement; box; box = box.parentElement) {
    if (box.scrollHeight > box.clientHeight && /auto|scroll/.test(getComputedStyle(box).overflowY))
      return box;
  }
  return null;
}

// When a control opens another of the widget's pages, shows that page from its top.
// pageOf() gives the screen's page. Returns a function to call after each new screen.
export function openPagesAtTop(root, pageOf, signal) {
  let pageAtClick = null;
  function onClick({ target }) {
    pageAtClick = target.closest(".aa-control") ? pageOf() : null;
  }
  root.addEventListener("click", onClick, { capture: true, signal });
  // Enter in a search box opens a page too.
  root.addEventListener("keydown", (event) => event.key === "Enter" && onClick(event), {
    capture: true,
    signal,
  });
  return () => {
    if (pageAtClick === null || pageAtClick === pageOf()) return;
    pageAtClick = null;
    const scroller = scrollerOf(root);
    const above = scroller && root.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
    if (above < 0) scroller.scrollBy(0, above);
  };
}

// Keeps a tap on the picture from making the widget shorter. A page that is scrolled to its end would slide down.
export function keepHeightUnderFinger(root, signal) {
  function onClick({ target }) {
    const isScrolled = target.closest(".aa-spot") && scrollerOf(root)?.scrollTop > 0;
    root.style.minHeight = isScrolled ? `${root.offsetHeight}px` : "";
  }
  root.addEventListener("click", onClick, { capture: true, signal });
}
