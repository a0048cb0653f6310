// Shows the `more` menu or a dialog over the page. Opening the menu needs no Python.
//
// The host puts those rows of controls in .aa-overlay > .aa-popup > .aa-popup-rows. That is a plain box, and not a
// <dialog>, since ipywidgets can make nothing else.
import { DOUBLE_CLICK_MS, DOUBLE_CLICK_PX } from "./clicks.js";
import { element } from "./elements.js";
import { makeDialogWords } from "./words.js";

const FOCUSABLE = "button:enabled, input:enabled, select:enabled, textarea, a[href], [tabindex='0']";

// Adds the words and the close button to the host's boxes.
function furnish(rows) {
  const popup = Object.assign(rows.parentElement, { role: "dialog", ariaModal: "true", tabIndex: -1 });
  const overlay = popup.parentElement;
  // As a popover it escapes a notebook's panels. Without popovers, as in Safari 16, its fixed position is enough.
  overlay.popover = "manual";
  const words = element("div", "aa-popup-words");
  const closer = Object.assign(element("button", "aa-popup-close"), { type: "button" });
  popup.prepend(closer, words);
  return { overlay, popup, closer, showWords: makeDialogWords(words) };
}

// sceneOf() gives the scene on show, and closeView() asks Python to close its top view.
// Returns a function to call after each new screen.
export function makeOverlay(root, sceneOf, closeView, signal) {
  let parts = null;
  let wantsMenu = false;
  let showing = ""; // or "menu" or "dialog"
  let returnTo = null; // what had the focus before
  let lastClick = null;
  const opener = () => root.querySelector(".aa-opener:not(.aa-gone)");
  const focusable = () => [...parts.popup.querySelectorAll(FOCUSABLE)].filter((each) => each.offsetParent);
  const listen = (target, type, handler) => target.addEventListener(type, handler, { capture: true, signal });

  function update() {
    const scene = sceneOf();
    const rows = root.querySelector(".aa-popup-rows");
    parts ??= rows && furnish(rows);
    wantsMenu &&= !scene.dialog && Boolean(opener());
    // The page's Back goes by this. See page/back.js.
    root.dataset.depth = scene.viewsOpen + wantsMenu;
    if (opener()) Object.assign(opener(), { ariaHasPopup: "dialog", ariaExpanded: String(wantsMenu) });
    if (!parts) return;
    const wanted = scene.dialog ? "dialog" : wantsMenu ? "menu" : "";
    const words = scene.dialog ?? { heading: wanted && opener().textContent };
    parts.showWords(words);
    parts.popup.ariaLabel = words.heading;
    parts.closer.ariaLabel = scene.closeLabel;
    if (wanted !== showing) switchTo(wanted);
    if (showing) keepFocus();
  }

  function switchTo(wanted) {
    const { overlay, popup } = parts;
    const inWidget = root.contains(document.activeElement) && !popup.contains(document.activeElement);
    if (!showing && inWidget && document.activeElement !== root) returnTo = document.activeElement;
    showing = wanted;
    overlay.dataset.showing = showing;
    overlay.togglePopover?.(Boolean(showing));
    root.querySelector(".aa-grid").inert = Boolean(showing);
    if (showing) popup.focus({ preventScroll: true });
    else (returnTo?.offsetHeight && !returnTo.disabled ? returnTo : root).focus({ preventScroll: true });
    popup.scrollTop = 0;
  }

  // A form opens with its first field ready. The focus is never put on a button, which Enter might press unread.
  function keepFocus() {
    const { popup } = parts;
    const focused = document.activeElement;
    if (popup.contains(focused) && focused !== popup && focused.offsetParent) return;
    const field =
      showing === "dialog" && focusable().find((each) => each.matches(".aa-name input, .aa-number input"));
    (field || popup).focus({ preventScroll: true });
  }

  function setMenu(isOpen) {
    wantsMenu = isOpen;
    update();
  }

  const closeTop = () => (wantsMenu ? setMenu(false) : closeView());

  // The second half of a double tap must not reach whatever the first half has covered or uncovered.
  function dropSecondTap(event) {
    const { clientX: x, clientY: y, timeStamp: at, detail } = event;
    if (!detail) return; // A key or a screen reader clicks without a place.
    const isSecond =
      lastClick &&
      at - lastClick.at < DOUBLE_CLICK_MS &&
      Math.hypot(x - lastClick.x, y - lastClick.y) < DOUBLE_CLICK_PX;
    if (isSecond && lastClick.showing !== showing) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else lastClick = { x, y, at, showing };
  }

  function onClick({ target }) {
    if (target.closest(".aa-opener")) {
      returnTo = opener();
      setMenu(true);
    } else if (target === parts?.overlay || target === parts?.closer) closeTop();
    // Copy stays, to say that it has copied.
    else if (target.closest(".aa-more > .jupyter-button:not(.aa-copy), .aa-more a")) setMenu(false);
  }

  function onKey(event) {
    const { key, target, shiftKey, isComposing } = event;
    const isHere = showing || (root.contains(target) && sceneOf().viewsOpen);
    if (!isHere || isComposing || !root.offsetHeight) return;
    if (key === "Escape") closeTop();
    else if (key === "Tab" && showing) {
      const all = focusable();
      const place = all.indexOf(target);
      all.at(shiftKey ? Math.max(place, 0) - 1 : (place + 1) % all.length).focus();
    } else if (key === "Enter" && showing && target.matches(".aa-name input, .aa-number input")) {
      parts.popup.querySelector(".aa-dialog-actions .mod-primary:not(.aa-gone)")?.click();
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  listen(window, "click", dropSecondTap);
  listen(window, "keydown", onKey);
  listen(window, "step-shown", () => setMenu(false));
  root.addEventListener("click", onClick, { signal });
  root.addEventListener("close-top", closeTop, { signal });
  // In a notebook, the stock controls and their boxes come in messages of their own.
  const arriving = new MutationObserver((changes) => {
    const isControl = (node) => node.matches?.(".jupyter-widgets");
    if (changes.some(({ addedNodes }) => [...addedNodes].some(isControl))) update();
  });
  arriving.observe(root, { childList: true, subtree: true });
  signal.addEventListener("abort", () => arriving.disconnect());
  update();
  return update;
}
