// Takes a seat, hands the lesson's outputs to Voilà, then keeps in touch with the server.
const PULSE = 5000;
const byId = (id) => document.getElementById(id);
const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));
const proof = () => new URLSearchParams({ _xsrf: document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "" });

// anywidget abandons a widget that takes 2 s to load, which on a cheap phone it may. Older phones lack this function.
AbortSignal.timeout = (ms) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms === 2000 ? 600000 : ms);
  return controller.signal;
};

function setState(state) {
  document.body.dataset.state = state;
  for (const name of ["preparing", "full", "closed", "lost"]) byId(name).hidden = name !== state;
  byId("screen").inert = byId("bar").inert = !["preparing", "ready"].includes(state);
}

async function ask(path) {
  try {
    const response = await fetch(path, { method: "POST", body: proof(), signal: AbortSignal.timeout(30000) });
    if (response.ok) return await response.json();
    return { state: response.status === 404 ? "closed" : "lost" };
  } catch {
    return { state: "lost" };
  }
}

let kernel = null;

async function takeSeat() {
  for (;;) {
    const answer = await ask(location.pathname);
    kernel = answer.kernel;
    if (answer.state === "ready") return answer.outputs;
    setState(answer.state);
    if (answer.state === "closed") return null;
    if (answer.progress) byId("preparing").querySelector("progress").value = answer.progress;
    if (answer.state !== "preparing") await pause(2000);
  }
}

async function startVoila(cells) {
  cells.forEach((outputs, number) => {
    for (const output of outputs) {
      const holder = byId(`slot-${number}`).appendChild(document.createElement("div"));
      if (output.fault) {
        Object.assign(holder, { className: "aa-fault", textContent: output.fault });
      } else {
        const script = holder.appendChild(document.createElement("script"));
        script.type = "application/vnd.voila.cell-output+json";
        script.textContent = JSON.stringify(output);
      }
    }
  });
  const config = byId("jupyter-config-data");
  config.textContent = JSON.stringify({ ...JSON.parse(config.textContent), kernelId: kernel });
  // Voilà starts on the page's load event. If that has passed, start it as soon as it asks.
  const listen = addEventListener.bind(window);
  window.addEventListener = (type, listener, options) =>
    type === "load" && document.readyState === "complete" ? setTimeout(listener) : listen(type, listener, options);
  document.body.appendChild(document.createElement("script")).src = "/voila/static/voila.js";

  const waiting = (holder) => holder.querySelector("script") || holder.textContent === "Loading widget...";
  while ([...document.querySelectorAll(".slot > div")].some(waiting)) await pause(50);
  setState("ready");
  dispatchEvent(new Event("lesson-ready"));
}

function keepInTouch() {
  let used = false;
  let missed = 0;
  async function pulse({ woke = false } = {}) {
    if (document.body.dataset.state === "closed") return;
    const path = `/pulse/${kernel}?used=${used}`;
    used = false;
    const { state, connected } = await ask(path);
    const wasLost = document.body.dataset.state === "lost";
    missed = connected || document.body.dataset.state === "preparing" ? 0 : missed + 1;
    if (state === "closed" && !woke) setState("closed");
    else if (state === "lost") missed > 1 && setState("lost");
    // A phone that slept has lost its connection, and perhaps its seat. A reload mends both.
    else if (state === "closed" || wasLost || missed > (woke ? 0 : 1)) location.reload();
  }
  for (const name of ["pointerdown", "keydown"]) addEventListener(name, () => (used = true), true);
  document.addEventListener("visibilitychange", () => document.hidden || pulse({ woke: true }));
  setInterval(pulse, PULSE);
}

byId("carry-on").onclick = () => location.reload();
addEventListener("pageshow", (event) => event.persisted && location.reload());
// Voilà says goodbye only once it has started, and only in a way that phones ignore.
addEventListener("pagehide", () => kernel && navigator.sendBeacon(`/voila/api/shutdown/${kernel}`, proof()));

setState("preparing");
const outputs = await takeSeat();
if (outputs) {
  setState("preparing");
  keepInTouch();
  await startVoila(outputs);
}
