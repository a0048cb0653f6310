// One worker with Python in it, which answers one request at a time.

// onFetched(bytes) and onShare(share) hear how far its start and its work are.
export function startPython(files, { onFetched, onShare }) {
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  let waiting = null;
  let bell = null;

  function post(message) {
    worker.postMessage(message);
    return new Promise((resolve, reject) => {
      waiting = { resolve, reject };
    });
  }

  // The request under way fails.
  function end(reason) {
    worker.terminate();
    waiting.reject(new Error(reason));
  }

  worker.onerror = ({ message }) => end(message);
  worker.onmessage = ({ data }) => {
    if ("reply" in data) waiting.resolve(JSON.parse(data.reply));
    else if ("error" in data) end(data.error);
    else if ("share" in data) onShare(data.share);
    else onFetched(data.fetched);
  };

  // Asks work to give way. See interrupted() in worker.js.
  function interrupt() {
    if (bell) URL.revokeObjectURL(bell);
    bell = null;
  }

  return {
    ready: post(files),
    ask(request) {
      bell ??= URL.createObjectURL(new Blob());
      return post({ request: JSON.stringify(request), bell });
    },
    interrupt,
    end,
  };
}
