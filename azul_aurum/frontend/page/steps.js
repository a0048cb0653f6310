// One step on the screen at a time. The address holds its number, so a reload returns to it.
// This is no module, since a page that is opened from a folder cannot load one. It keeps hold of no element,
// since `site` puts another lesson's in their place.
(() => {
  const byId = (id) => document.getElementById(id);
  const steps = () => [...document.querySelectorAll(".step")];
  const current = () => steps().findIndex((step) => !step.hidden);
  const within = (number, all) => Math.max(0, Math.min(all.length - 1, number));

  function updateBar(index, count) {
    const [back, next, finish] = ["back", "next", "finish"].map(byId);
    const [last, focused] = [index === count - 1, document.activeElement];
    back.disabled = index === 0;
    [next.hidden, finish.hidden] = [last, !last];
    if (focused === next || focused === finish) (last ? finish : next).focus();
    byId("place").textContent = `${index + 1} / ${count}`;
    byId("bar").style.setProperty("--done", (index + 1) / count);
  }

  function show(wanted, shared = "") {
    const all = steps();
    const index = within(wanted, all);
    for (const [number, step] of all.entries()) step.hidden = number !== index;
    if (all.length > 1) updateBar(index, all.length);
    for (const twin of document.querySelectorAll(".twin")) twin.hash = index + 1;
    history.replaceState(history.state, "", `#${shared ? all[index].dataset.step + shared : index + 1}`);
    for (const walk of all[index].querySelectorAll(".still .walk:not(.paged)")) pageThrough(walk);
    byId("screen").scrollTop = 0;
    dispatchEvent(new Event("step-shown"));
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

  // Where a site says that a shared link now opens. A link of version 1 has the number that its step had then.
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

  // Previous and Next over a still walk-through. Without this script, and on paper, its pictures follow one another.
  function pageThrough(walk) {
    const figures = [...walk.children];
    const bar = Object.assign(document.createElement("div"), { className: "buttons" });
    const [back, next] = [walk.dataset.back, walk.dataset.next].map((textContent) =>
      Object.assign(bar.appendChild(document.createElement("button")), { textContent, className: "key" }),
    );
    let at = 0;
    const turnTo = (wanted) => {
      at = within(wanted, figures);
      for (const [place, figure] of figures.entries()) figure.classList.toggle("away", place !== at);
      // Not `disabled`, which would drop the keyboard's focus.
      back.setAttribute("aria-disabled", at === 0);
      next.setAttribute("aria-disabled", at === figures.length - 1);
    };
    back.onclick = () => turnTo(at - 1);
    next.onclick = () => turnTo(at + 1);
    next.classList.add("main");
    walk.classList.add("paged");
    walk.setAttribute("aria-live", "polite");
    walk.after(bar);
    turnTo(0);
  }

  function onKey(event) {
    const { key, target } = event;
    if (event.ctrlKey || event.altKey || event.metaKey || steps().length < 2) return;
    if (target.closest("textarea") || document.querySelector("dialog[open]")) return;
    const arrows = target.closest(".slot") ? {} : { ArrowLeft: -1, ArrowRight: 1 };
    const move = { PageUp: -1, PageDown: 1, ...arrows }[key];
    if (!move) return;
    event.preventDefault();
    event.stopPropagation();
    show(current() + move);
  }

  function onClick(event) {
    const { target, detail } = event;
    if (target.id === "back") show(current() - 1);
    else if (target.id === "next") show(current() + 1);
    else if (target.id === "open-menu" || target.id === "to-menu") byId("menu").showModal();
    // Finish has just taken the place of Next, so the second half of a double click was not meant for it.
    else if (target.id === "finish" && detail < 2) byId("ending").showModal();
  }

  // A phone shows no scroll bar, so the bar casts a shadow while there is more under it.
  function markMore() {
    const { scrollHeight, scrollTop, clientHeight } = byId("screen");
    document.body.classList.toggle("goes-on", scrollHeight - scrollTop - clientHeight > 12);
  }

  new ResizeObserver(markMore).observe(byId("stage"));
  byId("screen").addEventListener("scroll", markMore);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
  addEventListener("hashchange", showAddressed);
  showAddressed();
})();
