// Starts Python, and hands it the page's requests.

const LOOK_MS = 50;
let bell = null;
let lookedAt = 0;
let shownAt = 0;

// A busy worker hears no messages, and a static host allows no shared memory. But the page can revoke a blob's
// address, and a worker can ask at once whether it still holds.
function interrupted() {
  if (performance.now() - lookedAt < LOOK_MS) return false;
  lookedAt = performance.now();
  try {
    const request = new XMLHttpRequest();
    request.open("GET", bell, false);
    request.send();
    return request.status !== 200;
  } catch {
    return true;
  }
}

function show(share) {
  if (performance.now() - shownAt < LOOK_MS) return;
  shownAt = performance.now();
  postMessage({ share });
}

// Pyodide fetches its own files, and says nothing of how far it is.
function countFetches() {
  const plainFetch = fetch;
  let fetched = 0;
  const count = (chunk) => {
    fetched += chunk.length;
    postMessage({ fetched });
  };
  self.fetch = async (...given) => {
    // If the runtime cannot be fetched, Pyodide only logs it and waits for ever.
    const response = await plainFetch(...given).catch(fail);
    if (!response.ok) fail(`${response.status} ${response.url}`);
    response
      .clone()
      .body.pipeTo(new WritableStream({ write: count }))
      .catch(fail);
    return response;
  };
}

function fail(error) {
  postMessage({ error: String(error) });
}

async function start({ runtime, stdlib, python }) {
  countFetches();
  const archive = fetch(python).then((response) => response.arrayBuffer());
  const { loadPyodide } = await import(`${runtime}pyodide.mjs`);
  const pyodide = await loadPyodide({ indexURL: runtime, ...(stdlib && { stdLibURL: stdlib }) });
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  pyodide.unpackArchive(await archive, "zip", { extractDir });
  return pyodide.pyimport("azul_aurum.web.browser").Browser(show, interrupted);
}

let browser = null;
self.onmessage = async ({ data }) => {
  try {
    if (browser) {
      bell = data.bell;
      postMessage({ reply: browser.answer(data.request) });
    } else {
      browser = await start(data);
      postMessage({ reply: "{}" });
    }
  } catch (error) {
    fail(error);
  }
};
