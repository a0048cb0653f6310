// Takes a seat, shows the lesson's outputs, and then keeps in touch with the server.
// The work is in the kernel and its store, so whatever goes wrong, loading the page again mends it.
import { ask, base, proof } from "./asking.js";
import * as voila from "./voila.js";

const PULSE = 3000;
const LOADING = 30000; // for the front end to show a lesson that has run; it doubles at each try
const TRIES = 3; // loads in a row that may fail, before we stop and say so

const byId = (id) => document.getElementById(id);
const failures = history.state?.failures ?? 0;

let seat = null;
let shown = false;
let broken = false;
let used = false;
let wake = () => {};

function setState(state) {
  document.body.dataset.state = state;
  for (const notice of document.querySelectorAll("#preparing, .notice")) notice.hidden = notice.id !== state;
  byId("screen").inert = byId("bar").inert = !["preparing", "ready"].includes(state);
}

function reload(failures = 0) {
  history.replaceState({ failures }, "");
  location.reload();
}

// Ends early when there is news.
const rest = () =>
  new Promise((resume) => {
    wake = resume;
    setTimeout(resume, PULSE);
  });

// A forgotten tab must not take the seat of the one in use.
async function inView() {
  while (document.hidden) await rest();
}

function breakOff() {
  broken = true;
  wake();
}

async function takeSeat() {
  for (;;) {
    const answer = await ask(location.pathname);
    if (answer.kernel) return answer;
    if (answer.state === "closed") reload(); // The class restarted without this lesson, as the server will say.
    setState(answer.state);
    await rest();
    await inView();
  }
}

// The seat's state, once the server can be reached.
async function pulse(outputs) {
  for (let missed = 1; ; missed++) {
    const answer = await ask(
      `${base}pulse/${seat.kernel}?${new URLSearchParams({ room: seat.room, used, outputs })}`,
    );
    if (answer.state !== "lost") return answer;
    if (missed > 1) setState("lost");
    await rest();
  }
}

// Brings the step on show to life, in place of its saved pictures.
async function showStep(drawing) {
  const step = document.querySelector(".step:not([hidden])");
  if (step.getAttribute("aria-busy") === "false") return becomeReady();
  step.setAttribute("aria-busy", true);
  const watchdog = setTimeout(breakOff, LOADING * 2 ** failures);
  const whole = await drawing.then((draw) => draw(step)).catch(() => null);
  clearTimeout(watchdog);
  // On the last try, a lesson that lacks a widget is better than none.
  if (whole === null || (!whole && failures < TRIES - 1)) {
    shown = false;
    return breakOff();
  }
  for (const picture of step.querySelectorAll(".saved")) picture.remove();
  step.setAttribute("aria-busy", false);
  if (!step.hidden) becomeReady();
}

function becomeReady() {
  shown = true;
  history.replaceState(null, "");
  if (document.body.dataset.state === "preparing") setState("ready");
  dispatchEvent(new Event("lesson-ready"));
}

function show(outputs) {
  const drawing = voila.connect(outputs, breakOff);
  addEventListener("step-shown", () => showStep(drawing));
  showStep(drawing);
}

// Returns when the page cannot go on as it is: "closed", "moved", or "stopped" if a reload should mend it.
async function keepInTouch() {
  let answer = seat;
  while (answer.state === "preparing") {
    if (answer.progress) byId("preparing").querySelector("progress").value = answer.progress;
    setState("preparing");
    answer = await pulse(true);
  }
  if (answer.state === "ready") show(answer.outputs);
  while (answer.state === "ready") {
    setState(shown ? "ready" : "preparing");
    if (!broken) await rest();
    const [wasShown, wasBroken] = [shown, broken];
    answer = await pulse(false);
    used = false;
    if (answer.state === "ready" && (wasBroken || (wasShown && !answer.connected))) return "stopped";
  }
  return answer.state;
}

for (const name of ["pointerdown", "keydown"]) addEventListener(name, () => (used = true), true);
for (const button of document.querySelectorAll(".notice button")) button.onclick = () => reload();
for (const button of document.querySelectorAll(".not-you"))
  button.onclick = () => byId("learners").showModal();
for (const button of document.querySelectorAll("[data-learner]")) {
  button.onclick = async () =>
    (await ask(`${base}learner/${button.dataset.learner}`)).state !== "lost" && reload();
}
let cameBack = -Infinity;
document.addEventListener("visibilitychange", () => {
  if (document.hidden) return;
  cameBack = Date.now();
  if (["closed", "moved"].includes(document.body.dataset.state)) reload();
  wake();
});
addEventListener("pageshow", (event) => event.persisted && reload());
// Voilà says goodbye only once it has started, and only in a way that phones ignore.
addEventListener(
  "pagehide",
  () => seat && navigator.sendBeacon(`${base}voila/api/shutdown/${seat.kernel}`, proof()),
);
// A widget may link to a lesson that is not on show.
const onShow = new Set([...document.querySelectorAll("#menu .columns a")].map((link) => link.pathname));
new MutationObserver(() => {
  for (const link of document.querySelectorAll('.slot a[href*=".ipynb"]')) {
    if (link.origin === location.origin && !onShow.has(link.pathname)) link.removeAttribute("href");
  }
}).observe(byId("stage"), { childList: true, subtree: true });

setState("preparing");
seat = await takeSeat();
if (["preparing", "ready"].includes(seat.state)) voila.load(seat.kernel);
const ending = await keepInTouch();
if (ending === "stopped" && (shown || failures < TRIES - 1)) {
  setState("preparing");
  await inView();
  reload(shown ? 0 : failures + 1);
} else if (ending === "closed" && Date.now() - cameBack < PULSE) {
  reload(); // A phone has woken to find its seat gone.
} else {
  setState(ending === "stopped" ? "failed" : ending);
}
