// A double click must not press whatever the first click brought under the finger.

export const DOUBLE_CLICK_MS = 500;
export const DOUBLE_CLICK_PX = 40;
const CONTROL = ".aa-bound, .aa-steady";

export const nameOf = (control) => [...control.classList].find((each) => each.startsWith("aa-named-"));

// contextOf() gives the screen's context. onPress(control) hears of each press as it begins.
export function guardClicks(root, contextOf, onPress, signal) {
  let last = null;
  let held = null;

  function meaning(control) {
    const name = control.dataset.spot ?? nameOf(control);
    const label = control.matches("button") ? (control.ownLabel ?? control.textContent) : "";
    const context = control.matches(".aa-bound") ? contextOf() : "";
    return JSON.stringify([name, label, context, control.dataset.state === "chosen"]);
  }

  // Measured from the widget's corner, so that scrolling makes no difference.
  function pointOf({ clientX, clientY }) {
    const { left, top } = root.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  function remember(event) {
    const { left, top } = root.getBoundingClientRect();
    const near = [];
    for (const control of root.querySelectorAll(CONTROL)) {
      const box = control.getBoundingClientRect();
      const across = Math.max(box.left - event.clientX, event.clientX - box.right);
      const down = Math.max(box.top - event.clientY, event.clientY - box.bottom);
      if (box.width && Math.max(across, down) <= DOUBLE_CLICK_PX) {
        near.push([meaning(control), box.left - left, box.top - top, box.right - left, box.bottom - top]);
      }
    }
    last = { at: event.timeStamp, point: pointOf(event), near };
  }

  function hasChanged(control, event) {
    if (!last || event.timeStamp - last.at > DOUBLE_CLICK_MS) return false;
    const [x, y] = pointOf(event);
    if (Math.hypot(x - last.point[0], y - last.point[1]) > DOUBLE_CLICK_PX) return false;
    const now = meaning(control);
    const wasHere = ([then, left, top, right, bottom]) =>
      then === now && left - 2 <= x && x <= right + 2 && top - 2 <= y && y <= bottom + 2;
    return !last.near.some(wasHere);
  }

  function listen(type, handler) {
    const onControl = (event) => {
      const control = event.target.closest?.(CONTROL);
      if (control) handler(control, event);
    };
    root.addEventListener(type, onControl, { capture: true, signal });
  }

  function drop(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  listen("pointerdown", onPress);
  listen("mousedown", (control, event) => hasChanged(control, event) && drop(event));
  listen("click", (control, event) => {
    // A key or a screen reader clicks without a pointer, and so without a place.
    if (!event.detail) onPress(control);
    else if (hasChanged(control, event)) drop(event);
    else remember(event);
  });
  listen("keydown", (control, event) => {
    if (!event.repeat) held = meaning(control);
    else if (event.key === "Enter" && meaning(control) !== held) drop(event);
  });
}
