// Keeps any control that shows a secret hand away from the last tap, so that tapping in one place never shows one.
// Only the place counts. A second tap may come at any time.
import { nameOf } from "./clicks.js";
import { scrollerOf } from "./scrolling.js";

export const SHOWS_HAND = ".aa-shows-hand";
const SAME_PLACE_PX = 24;
const CLEARANCE_PX = 40;

function distanceFrom({ x, y }, box) {
  return Math.hypot(Math.max(box.left - x, 0, x - box.right), Math.max(box.top - y, 0, y - box.bottom));
}

// Places over the part of the picture that is in view, best first. Each is a box of this size.
function placesOver(stage, view, { width, height }) {
  const area = stage.getBoundingClientRect();
  const top = Math.max(area.top, view.top);
  const room = Math.min(area.bottom, view.bottom) - top - height;
  const left = area.left + (area.width - width) / 2;
  return room < 0 ? [] : [0.9, 0.5, 0.1].map((share) => new DOMRect(left, top + room * share, width, height));
}

function moveTo(control, place) {
  control.style.translate = "";
  const box = control.getBoundingClientRect();
  control.style.translate = `${place.left - box.left}px ${place.top - box.top}px`;
  control.dataset.moved = "";
}

function putBack(control) {
  control.style.translate = "";
  delete control.dataset.moved;
}

// contextOf() gives the screen's context.
export function guardHands(root, stage, contextOf, signal) {
  let tap = null; // the last one, anywhere on the page
  const listen = (target, type, handler) => target.addEventListener(type, handler, { capture: true, signal });
  const meaning = (control) => `${nameOf(control)} ${control.matches(".aa-bound") ? contextOf() : ""}`;
  // Someone who has just pressed it on purpose may press it again, as when Python is slow to answer.
  const wasChosen = (control) => tap.chosen === meaning(control);

  function moveIfNeeded(control) {
    const box = control.getBoundingClientRect();
    const view = scrollerOf(root)?.getBoundingClientRect() ?? { top: 0, bottom: innerHeight };
    // A switch lies among other controls, and would always be near the tap that opened them.
    const isNear = distanceFrom(tap, box) <= (control.matches("button") ? CLEARANCE_PX : 0);
    const isScrolledAway = "moved" in control.dataset && (box.top < view.top || box.bottom > view.bottom);
    if (!isNear && !isScrolledAway) return;
    const place = placesOver(stage, view, box).find((each) => distanceFrom(tap, each) > CLEARANCE_PX);
    if (place) moveTo(control, place);
  }

  function keepClear() {
    for (const control of root.querySelectorAll(SHOWS_HAND)) {
      if (!control.offsetParent || control.closest(".aa-overlay")) putBack(control);
      else if (tap && !wasChosen(control)) moveIfNeeded(control);
    }
  }

  listen(window, "pointerdown", ({ clientX: x, clientY: y }) => {
    const isRepeat = tap !== null && Math.hypot(x - tap.x, y - tap.y) <= SAME_PLACE_PX;
    tap = { x, y, isRepeat, chosen: isRepeat ? tap.chosen : null };
  });
  // Whoever scrolls has looked for what they tap next.
  for (const type of ["wheel", "pointercancel"]) {
    listen(window, type, () => {
      tap = null;
    });
  }
  // However the control came to be under a finger that has not moved, it is not pressed. It moves away instead.
  listen(window, "click", (event) => {
    if (!tap || !event.detail) return; // A key or a screen reader clicks without a place.
    const control = root.contains(event.target) && event.target.closest(SHOWS_HAND);
    if (!control) tap.chosen = null;
    else if (!tap.isRepeat || wasChosen(control)) tap.chosen = meaning(control);
    else {
      event.preventDefault();
      event.stopImmediatePropagation();
      keepClear();
    }
  });

  const changes = new MutationObserver(keepClear);
  changes.observe(root, { childList: true, subtree: true, attributeFilter: ["class"] });
  let width = root.offsetWidth;
  const resizing = new ResizeObserver(() => {
    // At another width, as when a phone is turned, a place over the picture may be off the screen.
    if (width !== root.offsetWidth) root.querySelectorAll(SHOWS_HAND).forEach(putBack);
    width = root.offsetWidth;
    keepClear();
  });
  resizing.observe(root);
  listen(window, "scroll", keepClear);
  signal.addEventListener("abort", () => {
    changes.disconnect();
    resizing.disconnect();
  });
}
