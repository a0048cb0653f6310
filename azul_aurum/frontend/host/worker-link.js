// A site's link to Python, which runs in a worker. The page stores the work, and asks for slow work when it is due.
import { element } from "../board/elements.js";
import { makeLoading } from "./loading.js";
import { makeQueue } from "./requests.js";
import { openStorage } from "./storage.js";
import { firstScreen } from "./widget.js";

const stepIdOf = (part) => part.closest(".step").dataset.step;

// runtime and python are the addresses of what the worker fetches, and bytes is their size. site is the site's path.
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
      if ("wait" in reply) {
        const finish = () => widget.lesson === lesson && queue.add({ widget, request: { action: "finish" } });
        clearTimeout(widget.timer);
        widget.timer = setTimeout(finish, reply.wait * 1000);
      }
      onReply(job, reply);
    },
    onChange: update,
    onShare: (widget, share) => widget.showShare(share),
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
        // For making a link to share.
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
    warning({ unsent }, { first: { words } }) {
      return storage.isRefused ? words.unsaved : unsent && !storage.isPersistent && words.unsent;
    },
    // shared is what a shared link adds to the address, and step is the one on show.
    openShared(shared, step) {
      if (hasFailed) return;
      const widget = onShow[shared.split(".")[1]] ?? onShow[0];
      if (widget) return queue.add({ widget, request: { action: "open", shared } });
      const other = document.querySelector(".aa-place");
      if (other) step.prepend(element("p", "aa-host-note", null, firstScreen(other).words.homeless));
    },
  };
}
