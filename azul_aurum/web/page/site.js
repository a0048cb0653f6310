// Brings `site`'s pages to life. It goes from lesson to lesson without loading a page, so that Python starts once.
import { startHost } from "../host/host.js";
import "./fit.js";

const byId = (id) => document.getElementById(id);
const lessonOf = (page) => JSON.parse(page.getElementById("lesson").textContent);
const root = new URL("../../../", import.meta.url);
const html = document.documentElement;

let lesson = lessonOf(document);
let path = location.pathname; // of the lesson on show
let latest = null; // the lesson that was last asked for
let offline = false;

const host = startHost({
  runtime: new URL(lesson.runtime, root).href,
  python: new URL("../python.zip", import.meta.url).href,
  bytes: lesson.bytes,
  site: root.pathname,
  addressOf: ({ lesson: name, step }) =>
    lesson.addresses[name] ? `${lesson.addresses[name]}#${step}` : null,
});

function showStep() {
  if (location.pathname !== path) return;
  const [, step, shared] = location.hash.match(/^(#\d*)&(.*)/) ?? [];
  if (shared) history.replaceState(null, "", step);
  const onShow = document.querySelector(".step:not([hidden])");
  host.show({ lesson: lesson.name, language: html.lang, root: byId("stage"), step: onShow, shared });
}

function welcome() {
  byId("offline").hidden = !offline;
  try {
    localStorage.setItem(`azul-aurum language ${root.pathname}`, html.lang);
  } catch {} // Then the front door goes by the browser's language.
}

// Null if it cannot be had, or is from another build of the site.
async function fetchLesson(url) {
  try {
    const response = await fetch(url.pathname, { cache: "no-cache" });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return lessonOf(page).version === lesson.version ? page : null;
  } catch {
    return null;
  }
}

async function go(url, { back = false } = {}) {
  latest = url;
  html.classList.add("leaving");
  const page = await fetchLesson(url);
  if (latest !== url) return;
  html.classList.remove("leaving");
  if (!page) return back ? location.reload() : location.assign(url);
  if (!back) history.pushState(null, "", url);
  [lesson, path] = [lessonOf(page), url.pathname];
  [document.title, html.lang] = [page.title, page.documentElement.lang];
  byId("stage").replaceChildren(...page.getElementById("stage").children);
  for (const id of ["bar", "menu", "ending"]) byId(id).replaceWith(page.getElementById(id));
  byId("screen").focus();
  welcome();
  dispatchEvent(new Event("hashchange"));
}

function onClick(event) {
  const link = event.target.closest("a[href]");
  const plain = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!link || !plain || link.target || !link.href.startsWith(`${root}lessons/`)) return;
  event.preventDefault();
  link.closest("dialog")?.close();
  if (link.pathname === path) location.hash = link.hash;
  else go(new URL(link.href));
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

// These were written for the first page's folder.
for (const link of document.querySelectorAll("link[rel*=icon], link[rel=manifest]"))
  link.setAttribute("href", link.href);
addEventListener("click", onClick);
addEventListener("popstate", () => location.pathname === path || go(new URL(location), { back: true }));
addEventListener("step-shown", showStep);
host.ready.then(
  () => keepOffline().catch(() => {}),
  (error) => {
    html.dataset.mode = error.mode ?? "failed";
    dispatchEvent(new Event("resize"));
  },
);
welcome();
showStep();
