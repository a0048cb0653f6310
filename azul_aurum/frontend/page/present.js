// Brings `present`'s pages to life, from the server. While that cannot be had, a notice covers the page.
import { byId } from "../board/elements.js";
import { startHost } from "../host/host.js";
import { linkToServer } from "../host/socket-link.js";
import { followClass } from "./class.js";
import "./fit.js";
import { startNavigation, takeShared } from "./navigation.js";

const root = new URL("../../../", import.meta.url);
let who = null;

// The cookie has taken the token's place, and an address may be projected or passed on.
history.replaceState(null, "", location.pathname + location.hash);

function showNotice(name) {
  document.body.dataset.state = name || (navigation.lesson.code ? "ready" : "preparing");
  for (const notice of document.querySelectorAll(".notice")) notice.hidden = notice.id !== name;
  for (const id of ["top", "screen", "bar"]) byId(id).inert = Boolean(name);
  if (name) document.querySelector("dialog[open]")?.close();
}

function onAbout(about) {
  who ??= about.who;
  const isCurrent = about.who === who && about.version === navigation.lesson.version;
  if (isCurrent) inClass.hear(about);
  else location.reload();
  return isCurrent;
}

const navigation = startNavigation(`${root}lessons/`, {
  onLesson() {
    showNotice("");
    inClass.update();
  },
  onStep(step) {
    const shared = takeShared(step);
    host.show(navigation.lesson, byId("stage"), step);
    if (shared) host.link.openShared(shared);
  },
});
const server = { address: `${root}socket`, onNotice: showNotice, onAbout, onStale: () => location.reload() };
const host = startHost((listeners) => linkToServer(server, listeners), navigation.addressOf);
const inClass = followClass(host.link, navigation, root);

addEventListener("click", async ({ target }) => {
  if (target.closest(".notice button")) host.link.hurry();
  if (target.id !== "afresh") return;
  await host.link.ask({ action: "afresh" });
  byId("menu").close();
  location.hash = 1;
});
navigation.showStep();
