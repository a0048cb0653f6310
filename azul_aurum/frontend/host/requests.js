// A site's queue of requests to Python. They go one at a time, and the user's come before any slow work.
import { startPython } from "./python.js";

// How long a request waits behind work before the worker is ended. A bot's move may be slow, but it ends.
const CANCEL_MS = 3000;
const PATIENCE_MS = 15000;

// Starts Python and its queue. A job is {widget, request, isCancel}. nextWork() supplies one when the queue is empty.
export function makeQueue(files, storage, { nextWork, onReply, onChange, onProgress, onFailure }) {
  let jobs = [];
  let current = null;
  let python = null;
  let timers = [];
  const state = { isUp: false, hasAnswered: false, fetched: 0 };

  async function start() {
    Object.assign(state, { isUp: false, hasAnswered: false, fetched: 0 });
    python = startPython(files, storage, {
      onFetched(fetched) {
        state.fetched = fetched;
        onChange();
      },
      onProgress: (fraction) => onProgress(current.widget, fraction),
    });
    await python.ready;
    state.isUp = true;
    next();
  }

  function next() {
    if (state.isUp && !current) {
      current = jobs.shift() ?? nextWork();
      if (current) run(current);
    }
    onChange();
  }

  async function run(job) {
    const { lesson, place } = job.widget;
    let reply = null;
    try {
      reply = await python.ask({ ...job.request, lesson: lesson.forPython, place });
      state.hasAnswered = true;
    } catch (error) {
      // All that was done is stored, so a new worker goes on from there, but not with the work that hung.
      if (job.request.action === "work") jobs.unshift({ widget: job.widget, request: { action: "stop" } });
      else reply = { error: error.message };
      start().catch(onFailure);
    }
    timers.forEach(clearTimeout);
    timers = [];
    try {
      if (reply) onReply(job, reply);
    } finally {
      current = null;
      next();
    }
  }

  // Safari freezes a page that it keeps for the Back button. A worker that is frozen in a transaction would keep every
  // other page of the site waiting for ever. So it ends with its page, which is loaded afresh if the visitor comes back.
  addEventListener("pagehide", () => python.abandon());
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

  return {
    state,
    ready: start(),
    // Returns the jobs that are not answered yet.
    jobs: () => (current ? [current, ...jobs] : jobs),
    add(job) {
      jobs.push(job);
      if (current?.request.action === "work" && job.request.action !== "finish") {
        python.interrupt();
        timers.push(setTimeout(() => python.end("It hung"), job.isCancel ? CANCEL_MS : PATIENCE_MS));
      }
      next();
    },
    drop(isUnwanted) {
      const before = jobs;
      jobs = jobs.filter((job) => !isUnwanted(job));
      return jobs.length < before.length;
    },
  };
}
