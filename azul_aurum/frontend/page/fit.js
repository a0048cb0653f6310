// On a large screen, scales the step with the window, and gives its pictures the height that the rest leaves.
// A phone scrolls.
const screen = document.getElementById("screen");
const stage = document.getElementById("stage");
const roomy = matchMedia("(min-width: 900px) and (min-height: 500px)");
const SMALLEST = 0.85; // any less could not be read from the back of a room, so the step scrolls instead
const NOTCH = 0.05;
const SLACK = 30; // for a message that takes another line
const TALL = 2000;
let now = { size: 1, room: 0 }; // at a size of 1, the stage is laid out as for 1280 x 720

const large = () => roomy.matches && document.documentElement.dataset.mode === "live";
// A page with no steps, such as the front page, is for reading down.
const fitted = () => large() && document.getElementById("place");
const scale = (size) => size * Math.min(innerWidth / 1280, innerHeight / 720);
const spare = (size) => screen.clientHeight / scale(size) - stage.offsetHeight;

function resize(size) {
  stage.style.width = large() ? `${screen.offsetWidth / scale(size)}px` : "";
  stage.style.transform = large() ? `scale(${scale(size)})` : "";
}

function neededBy(picture) {
  if (picture.querySelectorAll(".aa-unfold").length > 2) return 520; // for two lines of boards
  return picture.closest(".aa-table, .aa-replay") ? 420 : 330;
}

// The largest size that leaves the pictures the height that they need, and the height that it does leave.
function measure() {
  const pictures = [...stage.querySelectorAll(".aa-stage")].filter((picture) => picture.offsetHeight);
  const needed = Math.max(0, ...pictures.map(neededBy));
  const spareWith = (height, size) => {
    for (const picture of pictures) picture.style.height = height && `${height}px`;
    return spare(size);
  };
  const { scrollTop } = screen;
  let size = 1;
  resize(size);
  while (spareWith(needed, size) < 0 && size > SMALLEST + NOTCH / 2) {
    size -= NOTCH;
    resize(size);
  }
  const room = TALL + (spareWith(TALL, size) - SLACK) / Math.max(1, pictures.length);
  spareWith("", size);
  resize(now.size);
  screen.scrollTop = scrollTop;
  return { size, room: Math.max(280, room) };
}

function apply(next) {
  now = next;
  resize(now.size);
  stage.style.setProperty("--aa-room", now.room ? `${now.room}px` : "");
}

function fit() {
  apply(fitted() ? measure() : { size: 1, room: 0 });
  watch();
}

// Within a step, small changes are let be, so that the tiles do not move about from click to click.
let due = 0;
function watch() {
  clearTimeout(due);
  due = setTimeout(() => {
    if (fitted()) {
      const next = measure();
      const gain = next.room * next.size - now.room * now.size;
      if (spare(now.size) < -1 || gain > SLACK || next.size > now.size + 1.5 * NOTCH) apply(next);
    }
    screen.classList.toggle("fits", large() && spare(now.size) >= -1);
  }, 100);
}

// After whatever else the event brings, such as the step's widgets.
const fitSoon = () => queueMicrotask(fit);
for (const name of ["resize", "step-shown", "widget-drawn"]) addEventListener(name, fitSoon);
new ResizeObserver(watch).observe(stage);
fitSoon();
