// Brings `site`'s pages to life, with Python in the visitor's own browser.
import { byId } from "../board/elements.js";
import { startHost } from "../host/host.js";
import { linkToWorker } from "../host/worker-link.js";
import "./fit.js";
import { startNavigation, takeShared } from "./navigation.js";

const root = new URL("../../../", import.meta.url);
let offline = false;

const navigation = startNavigation(`${root}lessons/`, { onLesson: welcome, onStep });
const files = {
  runtime: new URL(navigation.lesson.runtime, root).href,
  python: new URL("../python.zip", import.meta.url).href,
  bytes: navigation.lesson.bytes,
  site: root.pathname,
};
const host = startHost((listeners) => linkToWorker(files, listeners), navigation.addressOf);

function onStep(step) {
  const shared = takeShared(step);
  host.show({ path: navigation.lesson.name, language: document.documentElement.lang }, byId("stage"), step);
  if (shared) host.link.openShared(shared, step);
}

function welcome() {
  byId("offline").hidden = !offline;
  try {
    localStorage.setItem(`azul-aurum language ${root.pathname}`, document.documentElement.lang);
  } catch {} // Then the front door goes by the browser's language.
}

// Plain HTTP and private windows may have no service worker.
async function keepOffline() {
  // Python's start and its first answer have the line and the processor to themselves.
  await new Promise((resume) => setTimeout(resume, 2000));
  const registration = await navigator.serviceWorker.register(new URL("service-worker.js", root));
  // A page on a phone's home screen may stay open for weeks.
  document.addEventListener(
    "visibilitychange",
    () => document.hidden || registration.update().catch(() => {}),
  );
  await navigator.serviceWorker.ready;
  offline = true;
  welcome();
}

// The sheet that ends a lesson may remind the learner to hand in. Its button presses the widget's own.
addEventListener("click", ({ target }) => {
  if (target.id !== "hand-in") return;
  byId("ending").close();
  document.querySelector('.step:not([hidden]) [data-control="hand in"]').click();
});

// These were written for the first page's folder.
for (const link of document.querySelectorAll("link[rel*=icon], link[rel=manifest]"))
  link.setAttribute("href", link.href);
host.link.ready.then(
  () => keepOffline().catch(() => {}),
  (error) => {
    document.documentElement.dataset.mode = error.mode ?? "failed";
    dispatchEvent(new Event("hashchange")); // The step is shown again, as a still one.
  },
);
welcome();
navigation.showStep();
