// On a large screen, scales the step so that it fills the room without scrolling. A phone scrolls.
const screen = document.getElementById("screen");
const stage = document.getElementById("stage");
const roomy = matchMedia("(min-width: 900px) and (min-height: 500px)");
const SMALLEST = 0.55; // any less could not be read, so the step scrolls instead
const LARGEST = 1.3;
const NOTCH = 0.025;
let size = 1; // at 1, the stage is laid out as for 1280 x 720

const large = () => roomy.matches && document.documentElement.dataset.mode === "live";
// A page with no steps, such as the front page, is for reading down.
const scaled = () => large() && document.getElementById("place");
const scale = () => size * Math.min(innerWidth / 1280, innerHeight / 720);
const filled = () => (stage.offsetHeight * scale()) / screen.clientHeight;

function resize(to) {
  size = to;
  stage.style.width = large() ? `${screen.offsetWidth / scale()}px` : "";
  stage.style.transform = large() ? `scale(${scale()})` : "";
  // Only the boards grow. The prose stays the same from step to step.
  stage.style.setProperty("--grown", large() ? Math.max(1, size) : 1);
}

// A board holds on to its height until a frame after its width changes, so it is told to let go.
function measuring(work) {
  stage.classList.add("measuring");
  work();
  screen.classList.toggle("fits", large() && filled() <= 1);
  stage.classList.remove("measuring");
}

function shrink() {
  while (filled() > 1 && size > SMALLEST) resize(size - NOTCH);
}

function fit() {
  measuring(() => {
    resize(1);
    if (!scaled()) return;
    // Some room is left for the answer that a click will bring.
    while (filled() < 0.9 && size < LARGEST - NOTCH / 2) resize(size + NOTCH);
    if (size > 1 && filled() > 0.9) resize(size - NOTCH);
    shrink();
  });
  watch();
}

// Within a step it only ever shrinks, so that the tiles do not move about from click to click.
let due = 0;
function watch() {
  clearTimeout(due);
  due = setTimeout(() => {
    if (!scaled()) return measuring(() => {});
    if (filled() <= 1 || size <= SMALLEST) return;
    measuring(() => {
      resize(size - NOTCH);
      shrink();
    });
    watch();
  }, 100);
}

// After whatever else the event brings, such as the step's widgets.
const fitSoon = () => queueMicrotask(fit);
for (const name of ["resize", "step-shown", "lesson-ready"]) addEventListener(name, fitSoon);
new ResizeObserver(watch).observe(stage);
fitSoon();
