// One step on the screen at a time. The address holds its number, so a reload returns to it.
import { fit } from "./fit.js";

const [back, next, place, menu] = ["back", "next", "place", "menu"].map((id) => document.getElementById(id));
const steps = [...document.querySelectorAll(".step")];
let current = 0;

function show(index) {
  current = Math.max(0, Math.min(steps.length - 1, index));
  for (const [number, step] of steps.entries()) step.hidden = number !== current;
  back.disabled = current === 0;
  next.disabled = current === steps.length - 1;
  place.textContent = `${current + 1} / ${steps.length}`;
  document.body.style.setProperty("--done", (current + 1) / steps.length);
  history.replaceState(history.state, "", `#${current + 1}`);
  document.getElementById("screen").scrollTop = 0;
  fit();
}

// After the # comes a step's number, or a heading as Jupyter writes it in a link.
function showAddressed() {
  const name = location.hash.slice(1);
  const named = (heading) => encodeURI(heading.textContent.replaceAll(" ", "-")) === name;
  const index = steps.findIndex((step) => [...step.querySelectorAll("h1, h2, h3")].some(named));
  show(/^\d+$/.test(name) ? name - 1 : index);
}

function onKey(event) {
  const { key, target } = event;
  if (event.ctrlKey || event.altKey || event.metaKey || document.querySelector("dialog[open]")) return;
  const arrows = target.closest(".slot") ? {} : { ArrowLeft: -1, ArrowRight: 1 };
  const move = { PageUp: -1, PageDown: 1, ...arrows }[key];
  if (!move) return;
  event.preventDefault();
  event.stopPropagation();
  show(current + move);
}

back.onclick = () => show(current - 1);
next.onclick = () => show(current + 1);
document.getElementById("open-menu").onclick = () => menu.showModal();
addEventListener("keydown", onKey, true);
addEventListener("hashchange", showAddressed);
showAddressed();
