// The one main button, at the foot of a lesson. It leads through whatever the step holds, and then to the next step.
// While a live widget has a main button of its own, the style sheet puts that one in the same place.
// Like steps.js, this is no module, and it keeps hold of no element.
(() => {
  const DOUBLE_TAP = { milliseconds: 500, pixels: 40 };
  const WIDGETS_MAIN =
    ".aa-actions > .mod-primary:not(.aa-shows-hand), .aa-keypad:not([hidden]) > .mod-primary";
  const byId = (id) => document.getElementById(id);
  const stepOnShow = () => document.querySelector(".step:not([hidden])");
  const isUsable = (control) => control.offsetWidth > 0 && !control.disabled;
  let lastTap = null;
  let isByKeyboard = false;
  let wasInBar = false; // whether the keyboard's focus was last on the page's own buttons

  // Returns the step's widget, if it has just one and that is live. It may be still waiting for its first screen.
  function livePlace(step) {
    const places = step.querySelectorAll(".aa-place");
    return document.documentElement.dataset.mode === "live" && places.length === 1 ? places[0] : null;
  }

  // Tells the style sheet whether the step ends in an exercise with a picture, or holds some other widget.
  function markStep(step, place) {
    const isExercise = place?.querySelector(".aa-exercise .aa-stage:not([hidden])");
    const isLast = document.body.dataset.frame === "whole-screen" || step.lastElementChild?.contains(place);
    const holds = isExercise && isLast ? "exercise" : place ? "widget" : "";
    if (step.dataset.holds !== holds) step.dataset.holds = holds;
    // A warning about storage is too long for the top bar.
    const learner =
      holds === "exercise" && place.querySelector(".aa-foot:not(:has(.aa-named-storage-warning))");
    const isLesson = document.body.dataset.frame === "lesson";
    document.body.classList.toggle("learner-on-top", isLesson && Boolean(learner));
    byId("top").classList.toggle("beside-opener", Boolean(place?.querySelector(".aa-opener")));
  }

  function update() {
    const [step, next] = [stepOnShow(), byId("next")];
    const place = livePlace(step);
    markStep(step, place);
    const walk = stillWalk(step);
    const isUnderWay =
      place && (!place.querySelector(".aa-widget") || place.querySelector("[data-under-way]"));
    next.hidden = Boolean(place?.querySelector(WIDGETS_MAIN));
    next.disabled = Boolean(isUnderWay);
    byId("skip").hidden = !(isUnderWay || walk || next.hidden);
    document.body.classList.toggle("skippable", !byId("skip").hidden);
    const label = next.dataset[walk ? "picture" : "last" in byId("bar").dataset ? "finish" : "step"];
    if (next.textContent !== label) next.textContent = label;
    if (isByKeyboard) passFocus(step);
  }

  // Enter alone can lead through a lesson, so focus passes between the page's main button and the widget.
  function passFocus(step) {
    const focused = document.activeElement;
    if (isUsable(focused) && !focused.matches("body, #screen, .aa-widget, .aa-stage")) return;
    const inWidget = [".aa-keypad input", WIDGETS_MAIN, ".aa-answers button", ".aa-spot[tabindex='0']"];
    const choices = wasInBar ? inWidget.flatMap((selector) => [...step.querySelectorAll(selector)]) : [];
    const mayFocus = (control) => isUsable(control) && !control.matches(".aa-shows-hand");
    [byId("next"), ...choices].find(mayFocus)?.focus({ preventScroll: true });
  }

  // Returns the step's own walk-through in the offline copy, if that has a picture still to show.
  function stillWalk(step) {
    const walks = [...step.querySelectorAll(".walk:not(details *)")];
    return walks.find((walk) => walk.offsetWidth && walk.lastElementChild.matches(".away"));
  }

  function turnPicture(walk, by) {
    const pictures = [...walk.children];
    const wanted = pictures.findIndex((picture) => !picture.matches(".away")) + by;
    if (!pictures[wanted]) return;
    for (const picture of pictures) picture.classList.toggle("away", picture !== pictures[wanted]);
    // Not `disabled`, which would drop the keyboard's focus.
    for (const button of walk.nextElementSibling.children)
      button.setAttribute("aria-disabled", !pictures[wanted + Number(button.dataset.turn)]);
  }

  // Without this script, and on paper, a still walk-through's pictures follow one another.
  function stackPictures(step) {
    for (const walk of step.querySelectorAll(".walk:not(.paged)")) {
      walk.classList.add("paged");
      turnPicture(walk, 0);
    }
  }

  // The main button is always in the same place, so the second half of a double tap would press the next one.
  // A steady button, such as a replay's Next move, may be pressed as quickly as anyone likes.
  function isSecondTap({ target, timeStamp, clientX: x, clientY: y, detail }) {
    if (!detail) return false; // A key or a screen reader clicks without a place.
    const leadsOn = Boolean(
      target.closest("#next, #skip") || target.matches(`[data-holds] :is(${WIDGETS_MAIN}):not(.aa-steady)`),
    );
    const isQuick = lastTap && timeStamp - lastTap.timeStamp < DOUBLE_TAP.milliseconds;
    const isNear = isQuick && Math.hypot(x - lastTap.x, y - lastTap.y) <= DOUBLE_TAP.pixels;
    if (isNear && (leadsOn || lastTap.leadsOn)) return true;
    lastTap = { timeStamp, x, y, leadsOn };
    return false;
  }

  function onClick(event) {
    const { target } = event;
    const walk = target.id === "next" && stillWalk(stepOnShow());
    if (isSecondTap(event)) event.preventDefault();
    else if (walk) turnPicture(walk, 1);
    else if (target.dataset.turn)
      turnPicture(target.parentElement.previousElementSibling, Number(target.dataset.turn));
    else return;
    event.stopImmediatePropagation();
    update();
  }

  function onKey(event) {
    isByKeyboard = true;
    // A key that is held down must not run through the lesson either.
    if (event.repeat && event.key === "Enter" && event.target.matches(`#next, #skip, ${WIDGETS_MAIN}`))
      event.preventDefault();
  }

  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
  addEventListener("pointerdown", () => {
    isByKeyboard = false;
  });
  addEventListener("focusin", ({ target }) => {
    wasInBar = Boolean(target.closest("#bar"));
  });
  addEventListener("widget-drawn", update);
  addEventListener("step-shown", () => {
    stackPictures(stepOnShow());
    update();
  });
})();
