// Shows one step at a time, and opens the page's menu. The address holds the step's number, so a reload returns to it.
// This is no module, since a page that is opened from a folder cannot load one. It keeps hold of no element,
// since `present` and a site put another lesson's in their place.
(() => {
  const byId = (id) => document.getElementById(id);
  const steps = () => [...document.querySelectorAll(".step")];
  const current = () => steps().findIndex((step) => !step.hidden);
  // Where nothing can be played, as in the offline copy, such a step is an ordinary one.
  const isWholeScreen = (step) =>
    "wholeScreen" in step.dataset && document.documentElement.dataset.mode === "live";

  // Returns the index of the next step (direction 1) or the one before (-1), or -1.
  // It passes over whole screens, unless they are all that follows the opening, as in Play.
  function neighbour(direction) {
    const all = steps();
    const hasMoreSteps = !all.slice(1).every(isWholeScreen);
    let index = current() + direction;
    while (hasMoreSteps && all[index] && isWholeScreen(all[index])) index += direction;
    return all[index] ? index : -1;
  }

  function updateBars(step, index) {
    const [top, close] = [byId("top"), byId("close")];
    const frame = isWholeScreen(step) ? "whole-screen" : top.dataset.frame;
    const inLesson = steps().filter((each) => !isWholeScreen(each));
    const number = inLesson.indexOf(step) + 1;
    document.body.dataset.frame = frame;
    top.classList.toggle("only-step", inLesson.length < 2);
    close.hidden = frame === "front" && index === 0;
    if (close.href) close.hash = frame === "lesson" ? close.dataset.step : "start";
    byId("title").textContent = step.querySelector("h1, h2")?.textContent ?? document.title;
    byId("place").textContent = `${number} / ${inLesson.length}`;
    byId("progress").style.setProperty("--done", number / inLesson.length);
    byId("open-menu").ariaLabel = byId("open-menu").dataset[frame === "whole-screen" ? "help" : "menu"];
    byId("back").disabled = neighbour(-1) < 0;
    byId("bar").toggleAttribute("data-last", neighbour(1) < 0);
    for (const twin of document.querySelectorAll(".twin")) twin.hash = index + 1;
    for (const [place, link] of document.querySelectorAll("#steps a").entries())
      link.setAttribute("aria-current", place === index ? "step" : "false");
  }

  function show(wanted, shared = "") {
    const all = steps();
    const index = Math.max(0, Math.min(all.length - 1, wanted));
    for (const [number, step] of all.entries()) step.hidden = number !== index;
    updateBars(all[index], index);
    history.replaceState(history.state, "", `#${shared ? all[index].dataset.step + shared : index + 1}`);
    closeSheet();
    byId("screen").scrollTop = 0;
    dispatchEvent(new Event("step-shown"));
  }

  // Each step is an entry in the browser's history, so that its Back goes back one step.
  function turn(direction) {
    const index = neighbour(direction);
    if (index < 0) return;
    history.pushState(null, "", `#${index + 1}`);
    show(index);
  }

  // After the # comes a step's id, its number, or a heading as Jupyter writes it. A shared link goes on after an &.
  function showAddressed() {
    const hash = location.hash.slice(1);
    const [, name, shared] = hash.match(/^([\w-]+)(&.*)?$/) ?? [];
    const moved = shared && newAddress(name, shared);
    const byStepId = steps().findIndex((step) => step.dataset.step === name);
    const named = (heading) => encodeURI(heading.id) === hash;
    if (moved) goTo(moved + shared);
    else if (/^\d+$/.test(name)) show(name - 1, shared);
    else if (byStepId >= 0 || shared?.startsWith("&open=")) show(byStepId, shared);
    else show(steps().findIndex((step) => [...step.querySelectorAll("[id]")].some(named)));
  }

  // Returns where a site says that a shared link now opens. A link of version 1 has the number that its step had then.
  function newAddress(name, shared) {
    if (/^\d+$/.test(name) && !shared.startsWith("&open=1.")) return null;
    const { movedLinks = {} } = JSON.parse(byId("lesson")?.textContent ?? "{}");
    return Object.hasOwn(movedLinks, name) ? movedLinks[name] : null;
  }

  function goTo(address) {
    if (address.startsWith("#")) {
      history.replaceState(history.state, "", address);
      showAddressed();
    } else {
      show(0); // So that this page does not open the link as well.
      location.replace(address);
    }
  }

  // Opens the menu, or only its list of lessons. A whole screen's text is at the top of it.
  function openMenu({ onlyLessons }) {
    const [menu, step] = [byId("menu"), steps()[current()]];
    const text = isWholeScreen(step) ? [...step.querySelectorAll(":scope > .prose")] : [];
    byId("help").replaceChildren(...text.map((part) => part.cloneNode(true)));
    for (const heading of byId("help").querySelectorAll("[id]")) heading.removeAttribute("id");
    byId("restart").hidden = !restartButton();
    menu.classList.toggle("only-lessons", onlyLessons);
    for (const group of menu.querySelectorAll(".lessons details"))
      group.open = onlyLessons && Boolean(group.querySelector("[aria-current]"));
    menu.showModal();
  }

  // Returns the Start again of the step's exercise. The page hides it, and the menu presses it.
  function restartButton() {
    return steps()[current()].querySelector(":scope[data-holds='exercise'] .aa-style-reset");
  }

  function closeSheet() {
    document.querySelector("dialog.sheet[open]")?.close();
  }

  function onKey(event) {
    const { key, target } = event;
    if (event.ctrlKey || event.altKey || event.metaKey || document.body.dataset.frame !== "lesson") return;
    if (target.closest("textarea") || document.querySelector("dialog[open]")) return;
    const arrows = target.closest(".slot, input") ? {} : { ArrowLeft: -1, ArrowRight: 1 };
    const direction = { PageUp: -1, PageDown: 1, ...arrows }[key];
    if (!direction || steps().length < 2) return;
    event.preventDefault();
    event.stopPropagation();
    turn(direction);
  }

  function onClick({ target }) {
    if (target.matches("#back")) turn(-1);
    else if (target.matches("#next, #skip")) neighbour(1) < 0 ? byId("ending").showModal() : turn(1);
    else if (target.matches("#open-menu")) openMenu({ onlyLessons: false });
    else if (target.matches("#restart")) {
      closeSheet();
      restartButton()?.click();
    }
    // A click on the backdrop is a click on the dialog itself.
    else if (target.matches("dialog.sheet") || target.closest("dialog.sheet a[href]")) closeSheet();
    else if (target.matches("button.to-lessons")) {
      closeSheet();
      openMenu({ onlyLessons: true });
    }
  }

  // A phone shows no scroll bar, so a line over the foot of the page shows that there is more under it.
  function markMore() {
    const { scrollHeight, scrollTop, clientHeight } = byId("screen");
    document.body.classList.toggle("goes-on", scrollHeight - scrollTop - clientHeight > 12);
  }

  new ResizeObserver(markMore).observe(byId("stage"));
  addEventListener("step-fitted", markMore);
  byId("screen").addEventListener("scroll", markMore);
  addEventListener("click", onClick);
  addEventListener("keydown", onKey, true);
  addEventListener("hashchange", showAddressed);
  showAddressed();
})();
