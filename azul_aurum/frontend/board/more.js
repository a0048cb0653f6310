// The button that shows and hides what is rarely used. The style sheet does the hiding.

// Returns a function to call after each new screen.
export function foldMore(root, signal) {
  function mark() {
    for (const opener of root.querySelectorAll(".aa-opener"))
      opener.setAttribute("aria-expanded", root.hasAttribute("data-more"));
  }

  function onClick({ target }) {
    if (target.closest(".aa-opener")) root.toggleAttribute("data-more");
    else if (target.closest(".aa-spot, .aa-actions .aa-control, .aa-form .mod-primary"))
      delete root.dataset.more;
    mark();
  }

  root.addEventListener("click", onClick, { signal });
  root.addEventListener("focusin", mark, { signal }); // A stock button may have come after its screen.
  mark();
  return mark;
}
