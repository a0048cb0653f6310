// One step on the screen at a time, scaled to fit. The address holds its number, so a reload returns to it.
const [screen, stage, back, next, place, menu] = ["screen", "stage", "back", "next", "place", "menu"].map((id) =>
  document.getElementById(id),
);
const steps = [...stage.querySelectorAll(".step")];
const large = matchMedia("(min-width: 900px) and (min-height: 500px)");
const SMALLEST = 0.55; // of the usual size: any less could not be read, so the step scrolls instead
let current = 0;
let scale = 1;

const usualScale = () => Math.min(innerWidth / 1280, innerHeight / 720);

function apply() {
  stage.style.width = large.matches ? `${screen.offsetWidth / scale}px` : "";
  stage.style.transform = large.matches ? `scale(${scale})` : "";
}

// Within a step it only ever shrinks, so that the tiles do not move about from click to click.
function shrinkToFit() {
  if (!large.matches) return;
  const tooTall = () => stage.offsetHeight * scale > screen.clientHeight + 0.5;
  while (tooTall() && scale > usualScale() * SMALLEST) {
    scale *= 0.98;
    apply();
  }
  screen.classList.toggle("fits", !tooTall());
}

function fit() {
  scale = usualScale();
  screen.classList.remove("fits");
  apply();
  shrinkToFit();
}

function show(index) {
  current = Math.max(0, Math.min(steps.length - 1, index));
  steps.forEach((step, number) => (step.hidden = number !== current));
  back.disabled = current === 0;
  next.disabled = current === steps.length - 1;
  place.textContent = `${current + 1} / ${steps.length}`;
  document.body.style.setProperty("--done", (current + 1) / steps.length);
  history.replaceState(null, "", `#${current + 1}`);
  screen.scrollTop = 0;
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
  if (event.ctrlKey || event.altKey || event.metaKey || menu.open) return;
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
addEventListener("resize", fit);
addEventListener("lesson-ready", fit);
new ResizeObserver(() => requestAnimationFrame(shrinkToFit)).observe(stage);
showAddressed();
