// Makes the widgets of the step on show live: sends their events to Python, and draws its replies.
//
// Its requests go over a link to Python: worker-link.js on a site, and socket-link.js in `present`. A link has
//   jobs()                  the jobs that are not answered yet, each {widget, request, isCancel}
//   add(job), drop(test)    to queue one, and to take back those that have not been sent
//   watch(lesson, widgets)  to hear which widgets are on show
//   warning(reply)          what to say with a widget about storing its work, if anything
import { DOUBLE_CLICK_MS } from "../board/clicks.js";
import { download } from "./downloads.js";
import { makeWidget } from "./widget.js";

const base64 = (bytes) =>
  btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));

// Starts the host. connect({onReply, onChange, onFailure}) makes the link to Python, and addressOf({lesson, step})
// returns a step's address, or null.
export function startHost(connect, addressOf) {
  const widgets = new Map(); // of this lesson, by their places
  let lesson = null;
  let onShow = [];
  let hasFailed = false;

  const link = connect({
    onReply,
    onChange,
    // If Python never started, the page says why, so the widgets need not.
    onFailure({ hadStarted }) {
      for (const widget of widgets.values()) hadStarted ? giveUp(widget) : widget.close();
      hasFailed = true;
    },
  });

  const isEvent = (job, widget) => job.widget === widget && job.request.action === "event";
  const eventsOf = (widget) => link.jobs().flatMap((job) => (isEvent(job, widget) ? [job.request] : []));

  function onChange() {
    for (const widget of onShow) widget.showPending(eventsOf(widget));
  }

  function onEvent(widget, event, { bytes, replaces }) {
    const used = widget.root.querySelector(`[data-control="${CSS.escape(event.control)}"]`);
    const last = eventsOf(widget).at(-1);
    const isRepeat = last?.control === event.control && last.value === event.value && !bytes;
    // Two quick taps are meant as two, as in Jupyter. Whoever has waited for an answer is only asking again.
    const isQuick = performance.now() - widget.usedAt < DOUBLE_CLICK_MS;
    if (isRepeat && !(widget.isLive && (isQuick || used?.matches(".aa-steady")))) return;
    widget.usedAt = performance.now();
    if (replaces) link.drop((job) => job.request === last && last.control === event.control);
    const request = { action: "event", ...event, ...(bytes && { file: base64(bytes) }) };
    link.add({ widget, request, isCancel: Boolean(used?.closest(".aa-busy")) });
  }

  // Acts on a reply. News that the server sends unasked, such as a bot's move, comes with an empty request.
  function onReply(job, reply) {
    const { widget } = job;
    if ("error" in reply) return giveUp(widget, reply.error);
    if (reply.view) draw(job, reply);
    if ("share" in reply) widget.showProgress(reply.share);
    if (reply.file) download(reply.file);
  }

  function draw({ widget, request }, reply) {
    // Clicks on a site's first screen would mean something else on stored work, or on another deal.
    const differs = !widget.isLive && reply.view.digest !== widget.first?.digest;
    const dropped = differs && link.drop((job) => isEvent(job, widget));
    Object.assign(widget, { isLive: true, isBehind: false });
    widget.root.dataset.live = "";
    const waiting = eventsOf(widget).filter((event) => event !== request);
    if (dropped) reply.view.rows.notice = [widget.first.droppedNotice];
    widget.draw(reply.view, request.control, waiting);
    widget.say(link.warning(reply, widget));
  }

  function giveUp(widget, reason) {
    widget.close();
    widget.isDue = false;
    widgets.delete(widget.holder);
    widget.say(widget.first?.words.failed, reason);
  }

  function widgetAt(holder) {
    if (!widgets.has(holder)) {
      const cell = holder.closest(".aa-cell");
      const widget = makeWidget(holder, { addressOf, onEvent: (...given) => onEvent(widget, ...given) });
      const place = [lesson.cells.indexOf(cell), [...cell.querySelectorAll(".aa-place")].indexOf(holder)];
      widgets.set(holder, Object.assign(widget, { lesson, holder, place }));
    }
    return widgets.get(holder);
  }

  // Makes a step live. about tells the link which lesson it is, and root holds all of that lesson's cells.
  function show(about, root, step) {
    if (hasFailed) return;
    if (root.firstElementChild !== lesson?.first) {
      for (const widget of widgets.values()) widget.close();
      widgets.clear();
      lesson = { ...about, first: root.firstElementChild, cells: [...root.querySelectorAll(".aa-cell")] };
    }
    onShow = [...step.querySelectorAll(".aa-place")].map(widgetAt);
    link.drop(({ widget, request }) => request.action === "show" && !eventsOf(widget).length);
    link.watch(lesson, onShow);
    for (const widget of onShow) link.add({ widget, request: { action: "show" } });
    onChange();
  }

  return { link, show };
}
