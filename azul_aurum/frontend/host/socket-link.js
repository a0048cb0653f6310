// `present`'s link to Python: one WebSocket to the server, which also sends news unasked.
// Requests are numbered and go one at a time. One that is not answered is sent again over the next connection,
// and the server, which knows its number, does not apply it twice.

const SILENCE_MS = 12000; // The server sends something every 5 s.
const RETRY_MS = [0, 500, 1000, 2000, 3000];
const TRIES_BEFORE_NOTICE = 3;

const randomId = () => crypto.getRandomValues(new Uint32Array(4)).join("").slice(0, 40);

// Connects to the server. onNotice(name) is told why there is no connection, or "" when there is one again.
// onAbout(about) is told who the page is for, and returns whether to go on. onStale() is called when the server no
// longer has this page's lesson.
export function linkToServer({ address, onNotice, onAbout, onStale }, { onReply, onChange }) {
  const page = randomId();
  let jobs = [];
  let current = null;
  let count = 0;
  let socket = null;
  let isGreeted = false;
  let failures = 0;
  let timer = 0;
  let lesson = null;
  let onShow = [];

  function connect() {
    const query = new URLSearchParams({ page, lang: document.documentElement.lang });
    socket = new WebSocket(`${address.replace(/^http/, "ws")}?${query}`);
    socket.onmessage = ({ data }) => receive(JSON.parse(data));
    socket.onclose = () => connectAgain();
    watchForSilence();
  }

  // Reconnects after a long silence. A connection can die without being closed, as when a phone changes its network.
  function watchForSilence() {
    clearTimeout(timer);
    timer = setTimeout(connectAgain, SILENCE_MS);
  }

  function hangUp() {
    clearTimeout(timer);
    if (socket) Object.assign(socket, { onmessage: null, onclose: null }).close();
    socket = null;
    isGreeted = false;
  }

  function connectAgain(notice = "") {
    hangUp();
    failures += 1;
    if (notice || failures >= TRIES_BEFORE_NOTICE) onNotice(notice || "lost");
    // Coming back at once would only push out another of this visitor's pages.
    if (notice === "crowded") return;
    const wait = RETRY_MS[notice ? RETRY_MS.length - 1 : Math.min(failures, RETRY_MS.length) - 1];
    timer = setTimeout(connect, wait * (0.75 + Math.random() / 2));
  }

  function receive(message) {
    watchForSilence();
    if (message.notice) return connectAgain(message.notice);
    if (message.about) return receiveAbout(message.about);
    if ("number" in message) return receiveReply(message);
    const isMeant = ({ place }) => String(place) === String(message.place) && lesson.path === message.lesson;
    const widget = onShow.find(isMeant);
    if (widget?.isLive) onReply({ widget, request: {} }, withImages(widget, message));
  }

  function receiveAbout(about) {
    if (!onAbout(about)) return hangUp();
    if (isGreeted) return;
    [isGreeted, failures] = [true, 0];
    onNotice("");
    // The server may have forgotten this page, or have sent views that never arrived.
    jobs = jobs.filter(({ request }) => !["watch", "show"].includes(request.action));
    if (lesson) jobs.push(watchJob(), ...onShow.map((widget) => ({ widget, request: { action: "show" } })));
    if (current) send(current);
    else next();
  }

  function receiveReply(reply) {
    const job = current;
    if (reply.is_stale) {
      hangUp();
      return onStale();
    }
    try {
      if (job.widget && job.widget.lesson === lesson) onReply(job, withImages(job.widget, reply));
      job.resolve?.(reply);
    } finally {
      current = null;
      next();
    }
  }

  // Puts back the images that the server left out because their panels had not changed.
  function withImages(widget, message) {
    const panels = message.view?.scene.rows.flat();
    if (panels) {
      for (const panel of panels) panel.image ??= widget.images.get(panel.name);
      widget.images = new Map(panels.map(({ name, image }) => [name, image]));
    }
    return message;
  }

  function next() {
    if (isGreeted && !current && jobs.length) {
      count += 1;
      current = Object.assign(jobs.shift(), { number: count });
      send(current);
    }
    onChange();
  }

  function send({ widget, request, number, lesson: own = widget.lesson }) {
    socket.send(
      JSON.stringify({ ...request, number, lesson: own.path, version: own.code, place: widget?.place }),
    );
  }

  function add(job) {
    jobs.push(job);
    next();
  }

  const watchJob = () => ({ lesson, request: { action: "watch", places: onShow.map(({ place }) => place) } });

  // Connects at once, so that a phone that wakes does not wait for its next try.
  function hurry() {
    if (!socket && !document.hidden) {
      clearTimeout(timer);
      connect();
    }
  }

  document.addEventListener("visibilitychange", hurry);
  addEventListener("online", hurry);
  addEventListener("pagehide", hangUp);
  addEventListener("pageshow", hurry);
  connect();

  return {
    add,
    hurry,
    jobs: () => (current ? [current, ...jobs] : jobs),
    drop(isUnwanted) {
      const before = jobs;
      jobs = jobs.filter((job) => !(job.widget && isUnwanted(job)));
      return jobs.length < before.length;
    },
    watch(now, widgets) {
      [lesson, onShow] = [now, widgets];
      add(watchJob());
    },
    warning: ({ warning }) => warning,
    // Opens a homework's link in the step on show. shared is the part that such a link adds to the address.
    openShared(shared) {
      if (onShow[0]) add({ widget: onShow[0], request: { action: "open", shared } });
    },
    // Sends a request that is about no widget, and resolves to its reply.
    ask: (request) => new Promise((resolve) => add({ lesson, request, resolve })),
  };
}
