// Checks what a finger can reach on one of our pages, and chooses what it taps next.
// It runs in any browser. phone.py only passes its taps on, and gathers what it finds.
window.phone ??= (() => {
  const STEP = ".step:not([hidden])";
  const CONTROLS =
    "button, select, textarea, summary, input:not([type=checkbox], [type=file]), .widget-checkbox, a[href]:not(.prose a)";
  // A chosen tab or answer is primary too, but is only tinted.
  const MAIN_BUTTONS =
    ".key.main, a.aa-primary, .mod-primary:not(.aa-tabs > *, .aa-style-view-tab, .aa-style-choice)";
  // All that may need scrolling: a lab, and lists.
  const MAY_SCROLL = [
    "#screen:has(.step:not([hidden]) .aa-lab)", // a step with a lab
    "#screen:has(.step:not([hidden]) .aa-editor)", // the lab for writing a bot, above its list of phrases
    "#screen:has(.step:not([hidden]) .as-saved)", // a lab of code and plots, such as Explore Azul
    "#screen:has(.step:not([hidden], [data-step=start]) .aa-front)", // the front page's lists of lessons
    "#screen:has(.step:not([hidden]) .aa-report)", // a teacher's list of pupils
    "#screen:has(.step:not([hidden]) .aa-rules .aa-files > *)", // the rule search's list of topics or questions
    "#screen:has(.step:not([hidden]) .prose table):not(:has(.step:not([hidden]) .aa-place))", // a teacher's timed plan
    ".aa-flow:has(> .aa-style-person)", // the people who share a device
    "#menu, #menu > div", // the page's list of steps and lessons
    ".aa-moves, .aa-notes:has(.aa-note + .aa-note)", // a list of a game's moves, or of the best ones
  ].join();
  // What counts as having reached each kind of screen: something on show, or a control that was tapped.
  const LANDMARKS = {
    menu: ".aa-overlay[data-showing=menu]",
    dialog: ".aa-overlay[data-showing=dialog]",
    "page's menu": "#menu[open]",
    "end of a lesson": "#ending[open]",
    "end of a game": ".aa-named-play-again",
  };
  const LANDMARK_CONTROLS = { hint: "hint", review: "review", replay: "replay", rules: "rule search" };
  const LEAST = { button: 44, spot: 32, letters: 12, boardShare: 2 / 3 };
  // Where a control is hit-tested, as shares of its width and height.
  const HIT_POINTS = [
    [0.5, 0.5],
    [0.2, 0.2],
    [0.8, 0.8],
  ];
  const BOT_PATIENCE_MS = 6000;

  // A person's taps are seconds apart. Ours would be taken for double taps.
  const { get: timeStampOf } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() {
      return 1000 * timeStampOf.call(this);
    },
  });

  const boxOf = (part) => part.getBoundingClientRect();
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const frame = () => new Promise(requestAnimationFrame);
  const isEnabled = (control) => !control.matches(":disabled, :has(:disabled)");
  const isCut = (part) => part.scrollHeight > part.clientHeight + 2;
  const scrolls = (part) => /auto|scroll/.test(getComputedStyle(part).overflowY) && isCut(part);
  // While a menu or a dialog is open, nothing else is meant to be reached.
  const front = () =>
    document.querySelector("dialog[open]") ?? shown(".aa-overlay[data-showing]")[0] ?? document.body;

  function isShown(part) {
    const { width, height } = boxOf(part);
    return width > 1 && height > 1 && part.checkVisibility({ visibilityProperty: true });
  }

  const shown = (selector, within) => all(selector, within).filter(isShown);
  const controls = () => shown(CONTROLS, front()).filter(isEnabled);

  function nameOf(part) {
    const name = part.dataset.spot ?? part.closest("[data-control]")?.dataset.control ?? part.id;
    const isOneOfMany = part.matches(".aa-keys *, .widget-toggle-buttons *");
    const text = part.textContent.trim().slice(0, 24);
    return isOneOfMany ? `${name} ${text}` : name || part.classList[0] || text || part.localName;
  }

  const panelOf = (part) => part.closest(".aa-panel") && "in the picture";

  function* ancestorsOf(part) {
    for (let box = part.parentElement; box; box = box.parentElement) yield box;
  }

  // Scrolls a control to the middle, if it is out of reach in a lab or a list. Returns a function that undoes that.
  function scrollIfAllowed(control) {
    const mayScroll = (box) => isCut(box) && box.matches(MAY_SCROLL);
    const lists = obstacleTo(control) ? [...ancestorsOf(control)].filter(mayScroll) : [];
    const tops = lists.map((list) => list.scrollTop);
    for (const list of lists) {
      const [box, view] = [boxOf(control), boxOf(list)];
      list.scrollTop += (box.top + box.bottom - view.top - view.bottom) / 2;
    }
    return () => {
      for (const [index, list] of lists.entries()) list.scrollTop = tops[index];
    };
  }

  // Returns how many pixels of a box lie outside another.
  const outside = (box, view) =>
    Math.round(
      Math.max(view.left - box.left, box.right - view.right, view.top - box.top, box.bottom - view.bottom),
    );

  // Returns whether a wide spot has room for a finger at its top left.
  function hasOwnCorner(spot) {
    const { x, y, width } = boxOf(spot);
    const isOwn = (inset) => document.elementFromPoint(x + inset, y + inset) === spot;
    return width > 3 * LEAST.spot && [4, LEAST.spot - 8].every(isOwn);
  }

  // Returns why a finger cannot reach all of a control where it now is, or "".
  function obstacleTo(control) {
    const box = boxOf(control);
    const beyond = outside(box, new DOMRect(0, 0, innerWidth, innerHeight));
    if (beyond > 1) return `out of view: ${nameOf(control)}, by ${beyond} px`;
    let inner = control;
    for (const outer of ancestorsOf(control)) {
      if (getComputedStyle(inner).position === "fixed") break;
      const cut = getComputedStyle(outer).overflow === "visible" ? 0 : outside(box, boxOf(outer));
      if (cut > 1) return `${scrolls(outer) ? "out of view" : "clipped"}: ${nameOf(control)}, by ${cut} px`;
      inner = outer;
    }
    for (const [across, down] of HIT_POINTS) {
      const hit = document.elementFromPoint(box.x + across * box.width, box.y + down * box.height);
      // One spot may lie within another, as a tile does in the centre. Each must still have its own middle or corner.
      const isNeighbour =
        control.dataset.spot && hit?.dataset.spot && (across !== 0.5 || hasOwnCorner(control));
      const isSameSpot = control.dataset.spot && hit?.dataset.spot === control.dataset.spot;
      if (!control.contains(hit) && !isNeighbour && !isSameSpot)
        return `covered: ${nameOf(control)}, by ${hit && nameOf(hit)}`;
    }
    return "";
  }

  function* reachFaults() {
    for (const control of controls().filter(obstacleTo)) {
      const scrollBack = scrollIfAllowed(control);
      const obstacle = obstacleTo(control);
      scrollBack();
      if (obstacle) yield obstacle;
    }
    for (const part of shown(
      "#screen, dialog, dialog > div, .aa-popup, .aa-popup-words > *, .aa-board > *",
    )) {
      if (part.matches(MAY_SCROLL) || getComputedStyle(part).overflowY === "visible" || !isCut(part))
        continue;
      // Under the controls, a rule's example or a worksheet's sample may run on below the window.
      if (!part.matches(`.aa-unseen, #screen:has(${STEP} :is(.aa-rules, .aa-worksheet))`))
        yield `too tall: ${nameOf(part)}, by ${part.scrollHeight - part.clientHeight} px`;
    }
    const mains = shown(MAIN_BUTTONS, front()).filter(isEnabled);
    if (mains.length > 1) yield `main buttons: ${mains.map(nameOf).join(", ")}`;
    for (const main of mains)
      if (getComputedStyle(main).backgroundColor === "rgba(0, 0, 0, 0)") yield `no colour: ${nameOf(main)}`;
  }

  function* sizeFaults() {
    for (const part of shown(
      "body > *, pre, table, .aa-sheet, .aa-flow, .aa-popup, .jupyter-button, .aa-stage",
    )) {
      // WebKit counts the padding of a box that cannot scroll at all.
      const isWider = part.scrollWidth > part.clientWidth + 1 && getComputedStyle(part).overflowX !== "clip";
      if (isWider || boxOf(part).right > innerWidth + 1) yield `sideways: ${nameOf(part)}`;
    }
    for (const part of shown(".jupyter-button, .key:not(.icon)", front()))
      if (isCut(part)) yield `clipped: the label of ${nameOf(part)}`;
    const isPhone = innerWidth < 600;
    if (!isPhone) return;
    for (const control of shown(CONTROLS, front())) {
      const { width, height } = boxOf(control);
      if (Math.min(width, height) < LEAST[control.closest(".aa-stage") ? "spot" : "button"] - 0.5)
        yield `small target: ${panelOf(control) ?? nameOf(control)}, ${Math.round(width)} x ${Math.round(height)}`;
    }
    const texts = document.createTreeWalker(front(), NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { data, parentElement: part } = texts.currentNode;
      if (!data.trim() || !isShown(part)) continue;
      const { a, b } = part.getScreenCTM?.() ?? { a: 1, b: 0 };
      const size = parseFloat(getComputedStyle(part).fontSize) * Math.hypot(a, b);
      const where = panelOf(part) ?? data.trim().slice(0, 24);
      if (size && size < LEAST.letters - 0.25) yield `small text: ${where}, ${size.toFixed(1)} px`;
    }
  }

  function* deskFaults() {
    const boxes = shown(`${STEP} .aa-table .aa-panel`).map(boxOf);
    if (innerWidth < 900 || !boxes.length) return;
    const height = Math.max(...boxes.map(({ bottom }) => bottom)) - Math.min(...boxes.map(({ top }) => top));
    if (height < LEAST.boardShare * innerHeight - 1) yield `small board: ${Math.round(height)} px`;
  }

  // Returns where each panel of the picture is, and a name for the picture as a whole.
  function placeOfBoard(widget) {
    const panels = shown(".aa-panel", widget);
    const open = panels.filter((panel) => panel.querySelector(".aa-unfold") && !panel.matches(".aa-aside"));
    return {
      // Another kind of screen is another picture. So is a table's score sheet, and so is the next player's board.
      picture: [
        widget.className,
        shown(".aa-table .aa-heading").length,
        ...open.map(({ dataset }) => dataset.key),
      ].join(),
      boxes: new Map(panels.map((panel) => [panel.dataset.key, boxOf(panel)])),
      scrolled: document.getElementById("screen").scrollTop,
    };
  }

  function* movingFaults({ widget, before }) {
    const now = placeOfBoard(widget);
    if (now.picture !== before.picture) return;
    if (Math.abs(now.scrolled - before.scrolled) > 1)
      yield `moved: the page, by ${Math.round(now.scrolled - before.scrolled)} px`;
    for (const [key, box] of now.boxes) {
      const then = before.boxes.get(key) ?? box;
      const by = Math.max(...["left", "top", "width"].map((side) => Math.abs(box[side] - then[side])));
      if (by > 1.5) return yield `moved: ${key}, by ${Math.round(by)} px`;
    }
  }

  // Waits until Python has answered, any bots have moved, and the picture has its size.
  async function settle() {
    const has = (selector) => document.querySelector(selector);
    const isBusy = () =>
      has(`#preparing, .leaving, ${STEP} .aa-place:not(:has([data-live])), ${STEP} [aria-busy=true]`);
    const isThinking = () =>
      has(`${STEP} .aa-busy progress`) ||
      (has(`${STEP} .aa-table .aa-named-hint:disabled`) && !has(`${STEP} .mod-primary`));
    const started = performance.now();
    const waited = () => performance.now() - started;
    await frame();
    while (isBusy() || (isThinking() && front() === document.body && waited() < BOT_PATIENCE_MS)) {
      if (waited() > 60000) throw new Error(`No answer came at ${location.href}`);
      await new Promise((resume) => setTimeout(resume, 15));
    }
    for (let count = 0; count < 3; count++) await frame();
  }

  let random = Math.random;
  let tapped = new Map(); // how often each control has been tapped in this step
  let boardTap = null; // the last tap, if it must not move the board

  // Returns a seeded generator of numbers from 0 to 1.
  function seeded(seed) {
    let state = seed;
    return () => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return state / 2 ** 32;
    };
  }

  // Returns how much a control draws the finger. Nothing that leaves the step or needs a file is ever tapped.
  function appealOf(control, spots) {
    const times = tapped.get(nameOf(control)) ?? 0;
    if (control.closest("dialog")) return control.matches(".cross") ? 1 : 0;
    if (control.matches("#next, #skip")) return "last" in control.parentElement.dataset && !times ? 3 : 0;
    if (control.matches("#open-menu"))
      return times || !document.querySelector(`${STEP}:is(:first-of-type, [data-whole-screen])`) ? 0 : 0.3;
    if (control.matches("#close")) return shown(`${STEP} .aa-widget:not([data-depth='0'])`).length * 0.3;
    if (
      !control.closest(".aa-widget") ||
      control.matches("a, textarea, .aa-upload, [class*=download], .aa-copy")
    )
      return 0;
    if (control.dataset.spot) return control.dataset.state === "lit" ? 12 / spots.lit : 4 / spots.all;
    if (control.matches(".aa-keys *")) return control.form.querySelector("input").value ? 0 : 1;
    if (control.matches(".aa-keypad input")) return 0;
    if (control.dataset.control in LANDMARK_CONTROLS && !times) return 6;
    // These take the walk away from the end of a game, which has more to show first.
    if (control.matches(".aa-named-play-again, .aa-named-undo, .aa-busy *")) return 0.2;
    if (control.matches(".aa-unfold")) return 0.5 / (1 + times);
    if (control.matches(".mod-primary")) return 5;
    return control.matches(".aa-opener, .aa-popup-close") ? 1.5 : 2 / (1 + times) ** 2;
  }

  function chooseControl() {
    const choices = controls();
    const spots = {
      all: choices.filter(({ dataset }) => dataset.spot).length,
      lit: choices.filter(({ dataset }) => dataset.state === "lit").length,
    };
    const appeals = choices.map((control) => appealOf(control, spots));
    let left = random() * appeals.reduce((sum, appeal) => sum + appeal, 0);
    return choices.find((_, index) => {
      left -= appeals[index];
      return left < 0;
    });
  }

  // A browser's own list of options, and its keyboard, are no part of the page. So these are filled in, not tapped.
  function fillIn(field) {
    if (field.options) field.selectedIndex = Math.floor(random() * field.length);
    else if (field.inputMode === "numeric") field.value = Math.floor(random() * 12);
    else field.value = document.documentElement.lang === "ja" ? "同点のとき" : "Who wins a tie";
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  }

  // Scrolls to a control if that is allowed, and returns where to tap it.
  function aimAt(control) {
    scrollIfAllowed(control);
    const widget = control.closest(".aa-widget");
    const mustStay = control.dataset.spot || control.dataset.control === "hint";
    boardTap = mustStay ? { widget, before: placeOfBoard(widget) } : null;
    const { x, y, width, height } = boxOf(control);
    return [x + width / 2, y + height / 2];
  }

  return {
    // Shows the step with this id, and starts a new run of taps.
    open(step, seed) {
      [random, tapped, boardTap] = [seeded(seed), new Map(), null];
      document.querySelector("dialog[open]")?.close();
      location.hash = step;
    },

    steps: () => all(".step").map(({ dataset }) => dataset.step),

    // Returns what is wrong with the screen, and which kinds of screen it is.
    async look() {
      await settle();
      const moved = boardTap ? movingFaults(boardTap) : [];
      const crashes = shown(".aa-fault").map(({ textContent }) => `crash: ${textContent}`);
      const faults = [...new Set([...crashes, ...moved, ...reachFaults(), ...sizeFaults(), ...deskFaults()])];
      boardTap = null;
      return { faults, reached: Object.keys(LANDMARKS).filter((name) => shown(LANDMARKS[name]).length) };
    },

    // Returns the next tap, or null if nothing is worth one. It has no point if the control has been filled in.
    nextTap(selector = "") {
      const control = selector ? shown(selector)[0] : chooseControl();
      if (!control) return null;
      const name = nameOf(control);
      tapped.set(name, (tapped.get(name) ?? 0) + 1);
      // What cannot be reached has been reported. The walk goes on as someone who scrolls to it would.
      if (obstacleTo(control).startsWith("out of view")) control.scrollIntoView({ block: "nearest" });
      if (!control.matches("select, [type=text]"))
        return { name, point: aimAt(control), reaches: LANDMARK_CONTROLS[name] };
      fillIn(control);
      return { name: `${name}=${control.value}` };
    },
  };
})();
