// Gives a step's picture the height that its words and controls leave, as the variable --aa-room.
// It is measured once for each question, so that no answer or message ever moves the picture.
const screen = document.getElementById("screen");
const desk = matchMedia("(min-width: 900px) and (min-height: 500px)");
const phone = matchMedia("(max-width: 599px)");
const TALL = 2000;
const LEAST_SHARE = { exercise: 0.2, other: 0.6 }; // of the screen's height. Below that, the step scrolls.
const MOST_COVERED = 0.3; // of the picture's height, by a message
let measuredFor = "";

const overflow = () => screen.scrollHeight - screen.clientHeight;

// Makes the picture far too tall, and sees how much of that does not fit.
function roomFor(picture, step) {
  const { scrollTop } = screen;
  step.classList.add("measuring");
  picture.style.height = `${TALL}px`;
  const room = TALL - overflow();
  picture.style.height = "";
  step.classList.remove("measuring");
  screen.scrollTop = scrollTop;
  return room;
}

// The words give way before an exercise's picture does, since its spots and letters have no size to spare.
function tightenWords(picture, step) {
  for (const tightness of ["", "letters", "heading"]) {
    step.dataset.tight = tightness;
    if (picture.fitsUnshrunk(roomFor(picture, step))) return;
  }
}

// A message that is too long for its room gets smaller letters, then the room of the question, and then tiny letters.
// After that it lies over the foot of the picture, unless there is something to choose in the picture.
function fitMessage(step) {
  const message = step.querySelector(".aa-message");
  if (!message) return;
  const lacking = () => message.scrollHeight - message.clientHeight + overflow();
  message.removeAttribute("tabindex");
  step.style.removeProperty("--over-picture");
  for (const squeeze of ["", "letters", "question", "tiny"]) {
    step.dataset.squeeze = squeeze;
    if (lacking() <= 1) return;
  }
  const picture = step.querySelector(".aa-stage");
  if (phone.matches && !picture.querySelector("button.aa-spot"))
    step.style.setProperty("--over-picture", `${Math.min(lacking(), MOST_COVERED * picture.offsetHeight)}px`);
  if (lacking() > 1) message.tabIndex = 0; // It has to be scrolled.
}

function fit() {
  const step = document.querySelector(".step:not([hidden])");
  const picture = step?.querySelector(".aa-stage:not([hidden])");
  if (!picture) return;
  const isExercise = step.dataset.holds === "exercise";
  const question = step.querySelector(".aa-heading").textContent;
  const note = step.querySelector(".aa-host-note")?.textContent;
  const now = [location.href, screen.offsetWidth, screen.offsetHeight, isExercise, question, note].join();
  // A keypad may come back, as after Start again, where there was none when the room was measured.
  if (
    now !== measuredFor ||
    (isExercise && step.querySelector(".aa-keypad:not([hidden])") && overflow() > 1)
  ) {
    measuredFor = now;
    step.dataset.squeeze = "";
    step.dataset.tight = "";
    step.style.removeProperty("--over-picture");
    if (isExercise && phone.matches) tightenWords(picture, step);
    const isFitted = isExercise || (desk.matches && document.body.dataset.frame === "lesson");
    const least = screen.clientHeight * LEAST_SHARE[isExercise ? "exercise" : "other"];
    step.style.setProperty("--aa-room", isFitted ? `${Math.max(least, roomFor(picture, step))}px` : "");
  }
  // By the frame after next, the picture has taken its new size.
  requestAnimationFrame(() => requestAnimationFrame(() => finish(step)));
  if (isExercise) fitMessage(step);
}

function finish(step) {
  if (step.dataset.holds === "exercise") fitMessage(step);
  dispatchEvent(new Event("step-fitted"));
}

// After whatever else the event brings, such as the step's widgets.
const fitSoon = () => queueMicrotask(fit);
addEventListener("step-shown", () => {
  measuredFor = "";
  fitSoon();
});
addEventListener("widget-drawn", fitSoon);
new ResizeObserver(() => requestAnimationFrame(fit)).observe(screen);
