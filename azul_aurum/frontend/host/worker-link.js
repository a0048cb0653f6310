// A site's link to Python, which runs in a worker. The page stores the work, and asks for slow work when it is due.
import { element } from "../board/elements.js";
import { makeLoading } from "./loading.js";
import { makeQueue } from "./requests.js";
import { openStorage } from "./storage.js";
import { firstScreen } from "./widget.js";

const stepIdOf = (part) => part.closest(".step").dataset.step;

// Starts the worker. runtime and python are the addresses of what it fetches, bytes is their size, and site is the
// site's path.
export function linkToWorker({ runtime, python, bytes, site }, { onReply, onChange, onFailure }) {
  const storage = openStorage(site);
  const showLoading = makeLoading(bytes);
  let lesson = null;
  let lessonsOpened = 0;
  let onShow = [];
  let hasFailed = false;

  const queue = makeQueue({ runtime, python }, storage, {
    nextWork() {
      const widget = onShow.find((each) => each.isDue);
      return widget && { widget, request: { action: "work" } };
    },
    onReply(job, reply) {
      const { widget } = job;
      widget.isDue = reply.due;
      if (reply.view) widget.root.toggleAttribute("data-unsent", reply.unsent && !storage.isPersistent);
      if ("wait" in reply) {
        const finish = () => widget.lesson === lesson && queue.add({ widget, request: { action: "finish" } });
        clearTimeout(widget.timer);
        widget.timer = setTimeout(finish, reply.wait * 1000);
      }
      onReply(job, reply);
    },
    onChange: update,
    onProgress: (widget, fraction) => widget.showProgress(fraction),
    onFailure: () => fail(true),
  });
  queue.ready.catch(() => fail(false));

  function fail(hadStarted) {
    hasFailed = true;
    onFailure({ hadStarted });
    update();
  }

  function update() {
    onChange();
    const { isUp, hasAnswered, fetched } = queue.state;
    const words = !hasFailed && !hasAnswered && onShow[0]?.first.words;
    const hasClick = queue
      .jobs()
      .some((job) => job.request.action === "event" && onShow.includes(job.widget));
    const news = onShow.some((widget) => widget.isBehind) ? "returning" : hasClick && "kept";
    showLoading(words, isUp ? Infinity : fetched, news);
  }

  // Dims a first screen that stored work is about to replace.
  async function markIfBehind(widget) {
    widget.isBehind = (await storage.holds(`${widget.lesson.path} ${widget.first.call} `)) && !widget.isLive;
    widget.root.toggleAttribute("data-behind", widget.isBehind);
    update();
  }

  return {
    ready: queue.ready,
    jobs: queue.jobs,
    drop: queue.drop,
    add(job) {
      if (job.request.action === "event") {
        storage.askToPersist();
        // Python needs these if the event asks for a link to share.
        const address = new URL(`#${stepIdOf(job.widget.holder)}`, location.href).href;
        Object.assign(job.request, { address, number: onShow.indexOf(job.widget) });
      }
      queue.add(job);
    },
    watch(now, widgets) {
      if (now !== lesson) {
        const { path, language, cells } = now;
        lessonsOpened += 1;
        const [code, steps] = [cells.map((cell) => cell.dataset.code), cells.map(stepIdOf)];
        now.forPython = { id: lessonsOpened, path, language, cells: code, steps };
      }
      [lesson, onShow] = [now, widgets];
      for (const widget of widgets.filter((each) => !each.isLive)) markIfBehind(widget);
      update();
    },
    warning({ view }, { root, first: { words } }) {
      if (storage.isRefused) return words.unsaved;
      // An exercise has no room to spare, so its reminder waits for the sheet that ends the lesson.
      return "unsent" in root.dataset && view.layout !== "exercise" && words.unsent;
    },
    // Opens a shared link in the step on show. shared is the part that such a link adds to the address.
    openShared(shared, step) {
      if (hasFailed) return;
      const widget = onShow[shared.split(".")[1]] ?? onShow[0];
      if (widget) return queue.add({ widget, request: { action: "open", shared } });
      const other = document.querySelector(".aa-place");
      if (other) step.prepend(element("p", "aa-host-note", null, firstScreen(other).words.homeless));
    },
  };
}
