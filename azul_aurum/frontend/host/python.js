// Starts and talks to the worker that runs Python. It answers one request at a time.

// Starts a worker. storage comes from storage.js, and is kept up to date with what the worker stores.
// onFetched(bytes) is told how much has been downloaded, and onProgress(fraction) how far any slow work has got.
export function startPython(files, storage, { onFetched, onProgress }) {
  // This file is served as part of page/site.js.
  const worker = new Worker(new URL("../host/worker.js", import.meta.url), { type: "module" });
  let waiting = null;
  let interruptUrl = null;

  function post(message) {
    worker.postMessage(message);
    return new Promise((resolve, reject) => {
      waiting = { resolve, reject };
    });
  }

  // Ends the worker, and fails the request under way. mode names the page's explanation for the cause, if it has one.
  function end(reason, mode) {
    worker.terminate();
    waiting.reject(Object.assign(new Error(reason), { mode }));
  }

  worker.onerror = ({ message }) => end(message);
  worker.onmessage = ({ data }) => {
    if ("storage" in data) Object.assign(storage, data.storage);
    if ("reply" in data) waiting.resolve(data.reply);
    else if ("error" in data) end(data.error, data.mode);
    else if ("progress" in data) onProgress(data.progress);
    else onFetched(data.fetched);
  };

  // Asks work to give way. See interrupted() in worker.js.
  function interrupt() {
    if (interruptUrl) URL.revokeObjectURL(interruptUrl);
    interruptUrl = null;
  }

  return {
    ready: Promise.all([post({ ...files, site: storage.site }), storage.ready]),
    ask(request) {
      interruptUrl ??= URL.createObjectURL(new Blob());
      return post({ request, unsaved: storage.unsaved, interruptUrl });
    },
    interrupt,
    end,
    // Ends the worker, and leaves any request unanswered.
    abandon: () => worker.terminate(),
  };
}
