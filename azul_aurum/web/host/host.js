// The browser host: brings the widgets of the step on show to life. It holds no rule, and knows no widget by name.
import { element } from "../board/elements.js";
import { download } from "./downloads.js";
import { makeLoading } from "./loading.js";
import { makeQueue } from "./requests.js";
import { openStorage } from "./storage.js";
import { firstScreen, makeWidget } from "./widget.js";

const base64 = (bytes) =>
  btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));

// runtime and python are the addresses of what the worker fetches, and bytes is their size.
// site is the site's path. addressOf({lesson, step}) gives a link's address, or null.
export function startHost({ runtime, python, bytes, site, addressOf }) {
  const storage = openStorage(site);
  const showLoading = makeLoading(bytes);
  const widgets = new Map(); // of this lesson, by their places
  let lesson = { id: 0 };
  let cells = [];
  let onShow = [];
  let hasFailed = false;

  const queue = makeQueue({ runtime, python }, storage, {
    nextWork() {
      const widget = onShow.find((each) => each.isDue);
      return widget && { widget, request: { action: "work" } };
    },
    onReply,
    onChange,
    onShare: (widget, share) => widget.showShare(share),
    onFailure() {
      for (const widget of widgets.values()) giveUp(widget);
      hasFailed = true;
      onChange();
    },
  });
  queue.ready.catch(() => {
    // The page says why.
    for (const widget of widgets.values()) widget.close();
    hasFailed = true;
    onChange();
  });

  const isEvent = (job, widget) => job.widget === widget && job.request.action === "event";
  const eventsOf = (widget) => queue.jobs().flatMap((job) => (isEvent(job, widget) ? [job.request] : []));

  function onChange() {
    for (const widget of onShow) widget.showPending(eventsOf(widget));
    const { isUp, hasAnswered, fetched } = queue.state;
    const words = !hasFailed && !hasAnswered && onShow[0]?.first.words;
    const hasClick = onShow.some((widget) => eventsOf(widget).length);
    const news = onShow.some((widget) => widget.isBehind) ? "returning" : hasClick && "kept";
    showLoading(words, isUp ? Infinity : fetched, news);
  }

  function onEvent(widget, event, { bytes, replaces }) {
    storage.askToPersist();
    const used = widget.root.querySelector(`[data-control="${CSS.escape(event.control)}"]`);
    const last = eventsOf(widget).at(-1);
    const isRepeat = last?.control === event.control && last.value === event.value && !bytes;
    // Whoever has seen no answer yet is asking for the same thing again.
    if (isRepeat && !(widget.isLive && used?.matches(".aa-steady"))) return;
    if (replaces) queue.drop((job) => job.request === last && last.control === event.control);
    const link = { address: location.href, number: onShow.indexOf(widget) };
    const request = { action: "event", ...event, ...link, ...(bytes && { file: base64(bytes) }) };
    queue.add({ widget, request, isCancel: Boolean(used?.closest(".aa-busy")) });
  }

  function onReply(job, reply) {
    const { widget } = job;
    if ("error" in reply) return giveUp(widget, reply.error);
    widget.isDue = reply.due;
    if ("wait" in reply && widget.lesson === lesson) {
      clearTimeout(widget.timer);
      widget.timer = setTimeout(
        () => queue.add({ widget, request: { action: "finish" } }),
        reply.wait * 1000,
      );
    }
    if (reply.view) draw(job, reply);
    if (reply.file) download(reply.file);
    if (reply.reveal) widget.root.querySelector(`[data-control="${reply.reveal}"]`).focus();
  }

  function draw({ widget, request }, { view, unsent }) {
    const { words, digest } = widget.first;
    // Clicks on the first screen would mean something else on stored work, or on another deal.
    const dropped = !widget.isLive && view.digest !== digest && queue.drop((job) => isEvent(job, widget));
    Object.assign(widget, { isLive: true, isBehind: false });
    widget.root.dataset.live = "";
    const waiting = eventsOf(widget).filter((event) => event !== request);
    widget.draw(view, request.control, waiting);
    const warning = storage.isRefused ? words.unsaved : unsent && !storage.isPersistent && words.unsent;
    widget.say(dropped && words.dropped, warning);
  }

  function giveUp(widget, reason) {
    widget.close();
    widget.isDue = false;
    widgets.delete(widget.holder);
    widget.say(widget.first.words.failed, reason);
  }

  function widgetAt(place) {
    if (!widgets.has(place)) {
      const cell = place.closest(".aa-cell");
      const widget = makeWidget(place, { addressOf, onEvent: (...given) => onEvent(widget, ...given) });
      const number = [...cell.querySelectorAll(".aa-place")].indexOf(place);
      storage.holds(`${lesson.path} ${widget.first.call} `).then((hasWork) => {
        widget.isBehind = hasWork && !widget.isLive;
        widget.root.toggleAttribute("data-behind", widget.isBehind);
        onChange();
      });
      widgets.set(
        place,
        Object.assign(widget, { lesson, holder: place, place: [cells.indexOf(cell), number] }),
      );
    }
    return widgets.get(place);
  }

  function openLesson(path, language, found) {
    for (const widget of widgets.values()) {
      clearTimeout(widget.timer);
      widget.close();
    }
    widgets.clear();
    cells = found;
    lesson = { id: lesson.id + 1, path, language, cells: cells.map((cell) => cell.dataset.code) };
  }

  function openShared(shared, root, step) {
    const widget = onShow[shared.split(".")[1]] ?? onShow[0];
    if (widget) return queue.add({ widget, request: { action: "open", shared } });
    const other = root.querySelector(".aa-place");
    if (other) step.prepend(element("p", "aa-host-note", null, firstScreen(other).words.homeless));
  }

  // root holds all of the lesson's cells, and step those on show. shared is what a shared link adds to the address.
  function show({ lesson: path, language, root, step, shared }) {
    if (hasFailed) return;
    const found = [...root.querySelectorAll(".aa-cell")];
    if (found[0] !== cells[0]) openLesson(path, language, found);
    onShow = [...step.querySelectorAll(".aa-place")].map(widgetAt);
    queue.drop(({ widget, request }) => request.action === "show" && !eventsOf(widget).length);
    for (const widget of onShow) queue.add({ widget, request: { action: "show" } });
    if (shared) openShared(shared, root, step);
    onChange();
  }

  return { ready: queue.ready, show };
}
