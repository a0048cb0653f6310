// One worker with Python in it, which answers one request at a time.

// The worker keeps the visitor's work in storage, which is storage.js's.
// onFetched(bytes) and onShare(share) hear how far its start and its work are.
export function startPython(files, storage, { onFetched, onShare }) {
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  let waiting = null;
  let bell = null;

  function post(message) {
    worker.postMessage(message);
    return new Promise((resolve, reject) => {
      waiting = { resolve, reject };
    });
  }

  // The request under way fails. mode names the page's explanation, if it has one for this cause.
  function end(reason, mode) {
    worker.terminate();
    waiting.reject(Object.assign(new Error(reason), { mode }));
  }

  worker.onerror = ({ message }) => end(message);
  worker.onmessage = ({ data }) => {
    if ("storage" in data) Object.assign(storage, data.storage);
    if ("reply" in data) waiting.resolve(data.reply);
    else if ("error" in data) end(data.error, data.mode);
    else if ("share" in data) onShare(data.share);
    else onFetched(data.fetched);
  };

  // Asks work to give way. See interrupted() in worker.js.
  function interrupt() {
    if (bell) URL.revokeObjectURL(bell);
    bell = null;
  }

  return {
    ready: Promise.all([post({ ...files, site: storage.site }), storage.ready]),
    ask(request) {
      bell ??= URL.createObjectURL(new Blob());
      return post({ request, unsaved: storage.unsaved, bell });
    },
    interrupt,
    end,
  };
}
