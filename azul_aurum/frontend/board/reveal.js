// Keeps the result of a tap in view, by scrolling as little as will do. It lets go once the user scrolls.

const EDGE = 4;
// What a tap may bring that was not there before.
const NEWS = [
  ".aa-form, .aa-note:first-child, .aa-sheet, .aa-moves, .aa-more, .aa-busy, .aa-foot:has(input)",
  ".aa-files:has(.aa-style-news:not(.aa-gone)), .aa-style-form-button, .aa-style-form-cancel",
].join();
// What should stay in view with it, for as far down this list as there is room.
const CORE = [
  ".aa-message",
  ".aa-actions",
  ".aa-keypad, .aa-answers",
  ".aa-stage",
  ".aa-tools",
  ".aa-heading",
];

export function scrollerOf(part) {
  for (let box = part.parentElement; box; box = box.parentElement) {
    if (box.scrollHeight > box.clientHeight && /auto|scroll/.test(getComputedStyle(box).overflowY))
      return box;
  }
  return null;
}

// How far down to scroll, to show the first group of parts, and each later one that fits as well.
// Of `partly`, if it does not fit, as much is shown as there is room for.
function distanceTo(groups, view, partly) {
  let [top, bottom] = [Infinity, -Infinity];
  for (const parts of groups.filter((each) => each.length)) {
    const boxes = parts.map((part) => part.getBoundingClientRect());
    const from = Math.min(top, ...boxes.map((box) => box.top));
    const to = Math.max(bottom, ...boxes.map((box) => box.bottom));
    if (top === Infinity || to - from <= view.height) [top, bottom] = [from, to];
    else if (parts[0] === partly && to > bottom) bottom = Math.max(bottom, top + view.height - 2 * EDGE);
  }
  if (top === Infinity) return 0;
  const edge = Math.max(0, Math.min(EDGE, (view.height - bottom + top) / 2));
  return Math.min(top - edge - view.top, Math.max(0, bottom + edge - view.bottom));
}

// pageOf() gives the screen's page. onScroll() hears of each scroll. Returns a function to call after each new screen.
export function followTaps(root, pageOf, onScroll, signal) {
  let tap = null;
  const onShow = (selector) => [...root.querySelectorAll(selector)].filter((part) => part.offsetHeight);
  const said = () => root.querySelector(".aa-message").textContent;
  const listen = (target, type, handler) =>
    target.addEventListener(type, handler, { capture: true, passive: true, signal });

  function wanted() {
    if (tap.page !== pageOf()) return [[root]];
    const used = tap.control.offsetHeight ? [tap.control] : [];
    const news = onShow(NEWS).filter((part) => !tap.before.includes(part));
    const message = tap.said === said() ? [] : onShow(".aa-message");
    root.toggleAttribute("data-answered", message.length > 0);
    // The picture is not taken from under a finger that is working on it.
    const told = message.length ? message : onShow(".aa-stage");
    const first = tap.control.matches(".aa-spot") ? [used, told, news] : [news, message, used];
    return [...first, ...CORE.map(onShow)];
  }

  function reveal() {
    const scroller = tap && root.offsetHeight && scrollerOf(root);
    if (!scroller) return;
    const picture = root.querySelector(".aa-stage");
    const partly = !picture.contains(tap.control) && tap.control.isConnected && picture;
    const distance = distanceTo(wanted(), scroller.getBoundingClientRect(), partly);
    if (Math.abs(distance) < 1) return;
    // A short way only makes up for a longer message, and so keeps the picture still.
    const glides = Math.abs(distance) > 60 && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    scroller.scrollBy({ top: distance, behavior: glides ? "smooth" : "instant" });
    onScroll();
  }

  function onUse({ type, target, key }) {
    const control = target.closest(".aa-control, .aa-spot, .aa-keypad");
    const isTyping = target.matches("textarea, [type=text]");
    const counts = { click: target.closest("button"), change: !isTyping, keydown: key === "Enter" };
    if (control && counts[type] && !target.matches("textarea"))
      tap = { control, before: onShow(NEWS), said: said(), page: pageOf() };
    else if (isTyping) tap = null;
  }

  for (const type of ["click", "change", "keydown"]) listen(root, type, onUse);
  for (const type of ["wheel", "touchmove", "pointerdown", "keydown", "hashchange"]) {
    listen(window, type, () => {
      tap = null;
    });
  }
  // The stock controls change in messages of their own, just after the screen's.
  const resizing = new ResizeObserver(reveal);
  resizing.observe(root);
  signal.addEventListener("abort", () => resizing.disconnect());
  return () => requestAnimationFrame(reveal);
}
