// Goes from lesson to lesson without loading a page, so that the link to Python is made only once.
import { byId } from "../board/elements.js";
import { closeOnBack } from "./back.js";

const lessonOf = (page) => JSON.parse(page.getElementById("lesson").textContent);
const html = document.documentElement;

// lessons is the address that all lessons' addresses begin with. onLesson() hears of each new one, and
// onStep(step) of each step that is shown.
export function startNavigation(lessons, { onLesson, onStep }) {
  let path = location.pathname; // of the lesson on show
  let latest = null; // the lesson that was last asked for

  // Returns the lesson's page, or null if it cannot be had, or is from another version of our files.
  async function fetchLesson(url) {
    try {
      const response = await fetch(url.pathname, { cache: "no-cache" });
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      return lessonOf(page).version === navigation.lesson.version ? page : null;
    } catch {
      return null;
    }
  }

  async function load(url, { back = false } = {}) {
    latest = url;
    html.classList.add("leaving");
    const page = await fetchLesson(url);
    if (latest !== url) return;
    html.classList.remove("leaving");
    // A script in a cell's output runs only when its page is really loaded.
    if (!page || page.querySelector(".slot script:not([type='application/json'])")) {
      return back ? location.reload() : location.assign(url);
    }
    if (!back) history.pushState(null, "", url);
    [navigation.lesson, path] = [lessonOf(page), url.pathname];
    [document.title, html.lang] = [page.title, page.documentElement.lang];
    byId("stage").replaceChildren(...page.getElementById("stage").children);
    for (const id of ["top", "bar", "menu", "ending", "over"]) byId(id)?.replaceWith(page.getElementById(id));
    byId("screen").focus();
    onLesson();
    dispatchEvent(new Event("hashchange"));
  }

  function onClick(event) {
    const link = event.target.closest("a[href]");
    const plain = !(
      event.defaultPrevented ||
      event.ctrlKey ||
      event.metaKey ||
      event.shiftKey ||
      event.altKey
    );
    if (!link || !plain || link.target || !link.href.startsWith(lessons)) return;
    event.preventDefault();
    navigation.go(new URL(link.href));
  }

  const navigation = {
    // What the page says of its lesson.
    lesson: lessonOf(document),
    addressOf: ({ lesson, step }) =>
      navigation.lesson.addresses[lesson] ? `${navigation.lesson.addresses[lesson]}#${step}` : null,
    go(url) {
      document.querySelector("dialog[open]")?.close();
      if (url.pathname === path) location.hash = url.hash;
      else load(url);
    },
    showStep() {
      if (location.pathname === path) onStep(document.querySelector(".step:not([hidden])"));
    },
  };

  addEventListener("click", onClick);
  addEventListener("popstate", () => location.pathname === path || load(new URL(location), { back: true }));
  addEventListener("step-shown", navigation.showStep);
  closeOnBack();
  return navigation;
}

// Returns the part of the address that a shared link adds, if any, and takes it out so that a reload does not open it again.
export function takeShared(step) {
  const [, shared] = location.hash.match(/^#[\w-]*&(.*)/) ?? [];
  if (shared) history.replaceState(null, "", `#${[...document.querySelectorAll(".step")].indexOf(step) + 1}`);
  return shared;
}
