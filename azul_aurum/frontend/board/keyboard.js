// Playing by keyboard: the keys are the widget's own, and focus follows the game.
import { SHOWS_HAND } from "./hands.js";

const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

// JupyterLab matches its shortcuts from the focused element upwards, until it meets this attribute.
function keepFromJupyter({ target, key, ctrlKey, metaKey }) {
  const saving = (ctrlKey || metaKey) && key.toLowerCase() === "s";
  target.toggleAttribute("data-lm-suppress-shortcuts", !saving);
  setTimeout(() => target.removeAttribute("data-lm-suppress-shortcuts"));
}

// Returns a function to call after each new screen.
export function followKeyboard(root, stage, signal) {
  let byKeyboard = false;
  let following = false;
  let spent = null;
  let parked = null; // where focus was last put for the user, and may be moved on from
  let timers = [];
  const targets = () =>
    [...stage.querySelectorAll("button[tabindex='0']")].filter((each) => each.offsetWidth);
  // Focus never goes by itself to a control that shows a hand, or pressing Enter once too often would show it.
  const shown = (selector) =>
    [...root.querySelectorAll(selector)].find((each) => each.offsetWidth && !each.matches(SHOWS_HAND));
  const listen = (target, type, handler) => target.addEventListener(type, handler, { capture: true, signal });

  // From tiles to lines, from a card to Next round and back, from an answer to Next question.
  function moveFocus() {
    if (!byKeyboard || !following) return;
    const focused = document.activeElement;
    const lit = targets().find((button) => button.dataset.state === "lit");
    const main = shown(".aa-actions .mod-primary:enabled");
    const onSpot = focused.matches(".aa-spot");
    const lost = [document.body, root, stage].includes(focused) || !focused.offsetWidth || focused.disabled;
    const { state } = focused.dataset;
    const done = onSpot && (state === "chosen" ? lit : focused === spent && state !== "lit");
    const outdated = onSpot && focused === parked && state !== "lit" && lit;
    // While the device is being passed, one key too many must not choose a bid card.
    const isPassing = [...root.querySelectorAll(`button${SHOWS_HAND}`)].some((each) => each.offsetWidth);
    const anything = isPassing ? null : (targets()[0] ?? shown(".aa-actions button:enabled"));
    if (lost || done || outdated) {
      parked = lit ?? shown(".aa-keypad input") ?? main ?? anything ?? stage;
      parked.focus();
    } else if (onSpot && main && !lit && root.matches(".aa-table")) main.focus();
    spent = null;
  }

  listen(window, "keydown", (event) => {
    if (!root.contains(event.target)) return;
    byKeyboard = true;
    keepFromJupyter(event);
    const all = targets();
    if (!STEPS[event.key] || !stage.contains(event.target) || !all.length) return;
    all.at((all.indexOf(document.activeElement) + STEPS[event.key]) % all.length).focus();
    event.preventDefault();
    event.stopPropagation();
  });
  listen(window, "pointerdown", () => {
    byKeyboard = false;
  });
  listen(stage, "click", ({ target }) => {
    timers.forEach(clearTimeout); // Those were for the picture before this click.
    spent = target.dataset.state === "lit" ? target : null;
  });
  listen(document, "focusin", ({ target }) => {
    if (target !== root)
      following =
        root.contains(target) && Boolean(target.closest(".aa-stage, .aa-keypad, .aa-answers, .aa-actions"));
    // Or the first digit typed would land beside the old number.
    if (root.contains(target) && target.matches(".aa-number input")) target.select();
  });
  // Focus that falls out of the widget lands on the notebook's cell, where the next key would edit the lesson.
  listen(root, "focusout", ({ target, relatedTarget }) => {
    if (relatedTarget) return;
    queueMicrotask(() => {
      const gone = !target.isConnected || !target.offsetWidth || target.disabled;
      if (gone && document.activeElement === document.body) root.focus({ preventScroll: true });
    });
  });
  root.tabIndex = -1;

  return () => {
    // The stock controls change in messages of their own, just after the screen's.
    timers.forEach(clearTimeout);
    timers = [80, 400].map((delay) => setTimeout(moveFocus, delay));
  };
}
