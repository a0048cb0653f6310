// Starts Python, and hands it the page's requests.
import { makeAnswerer } from "./stored-answers.js";

const WASM = "application/wasm";
const NEVER_REVOKED = URL.createObjectURL(new Blob());
const CHECK_EVERY_MS = 50;
// How long the first page has Python to itself, before the code of the other pages is loaded.
const FIRST_ANSWERS_MS = 1000;
let interruptUrl = null;
let checkedAt = 0;
let shownAt = 0;

// Returns whether a blob's address has not been revoked.
function isValid(address) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

// Returns whether the page wants the slow work to stop, which it signals by revoking a blob's address. A busy worker
// receives no messages, and a static host allows no shared memory, but a worker can test an address at once.
// A browser in which that test always fails never interrupts.
function interrupted() {
  if (performance.now() - checkedAt < CHECK_EVERY_MS) return false;
  checkedAt = performance.now();
  return !isValid(interruptUrl) && isValid(NEVER_REVOKED);
}

function showProgress(progress) {
  if (performance.now() - shownAt < CHECK_EVERY_MS) return;
  shownAt = performance.now();
  postMessage({ progress });
}

// Reports an error and waits for ever, since the page then ends this worker.
function fail(error, mode) {
  postMessage({ error: String(error), mode });
  return new Promise(() => {});
}

// Wraps fetch to report progress and failures. Pyodide reports neither, and waits for ever for a missing file.
function watchFetches() {
  const plainFetch = fetch;
  let fetched = 0;
  const write = (chunk) => {
    fetched += chunk.length;
    postMessage({ fetched });
  };
  self.fetch = async (...given) => {
    const response = await plainFetch(...given).catch(fail);
    // Some servers refuse to send a file whose type they do not know, as if it were not there.
    const mode = [403, 404].includes(response.status) ? "missing" : undefined;
    if (!response.ok) return fail(`${response.status} ${response.url}`, mode);
    response.clone().body.pipeTo(new WritableStream({ write })).catch(fail);
    const isMistyped = response.url.endsWith(".wasm") && response.headers.get("Content-Type") !== WASM;
    return isMistyped ? new Response(response.body, { headers: { "Content-Type": WASM } }) : response;
  };
}

// Imports a module whatever its type. Many web servers do not know .mjs, and a browser would then refuse it.
async function importModule(address) {
  const text = await (await fetch(address)).text();
  return import(URL.createObjectURL(new Blob([text], { type: "text/javascript" })));
}

async function start({ runtime, python, site }) {
  watchFetches();
  // Our own code is fetched last, once Pyodide has its files, so that the line is busy while Python starts.
  let archive = null;
  const fsInit = () => {
    archive = fetch(python).then((response) => response.arrayBuffer());
  };
  const engine = importModule(`${runtime}pyodide.asm.mjs`);
  const { loadPyodide } = await importModule(`${runtime}pyodide.mjs`);
  const createPyodideModule = async (settings) => (await engine).default(settings);
  const pyodide = await loadPyodide({ indexURL: runtime, createPyodideModule, fsInit });
  // Imports and drawing make many small objects and few cycles, so the collector would mostly look in vain.
  pyodide.runPython("import gc; gc.set_threshold(50_000)");
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  pyodide.unpackArchive(await archive, "zip", { extractDir });
  const host = pyodide.pyimport("azul_aurum.web.site_host").SiteHost(showProgress, interrupted);
  setTimeout(() => host.import_other_widgets(), FIRST_ANSWERS_MS);
  return makeAnswerer(site, (request) => {
    try {
      return JSON.parse(host.answer(JSON.stringify(request)));
    } catch (error) {
      // Inside a transaction, an error would pass for a refusal to store.
      fail(error);
      return { stored: {} };
    }
  });
}

let answer = null;
self.onmessage = async ({ data }) => {
  try {
    if (answer) {
      interruptUrl = data.interruptUrl;
      postMessage(await answer(data.request, data.unsaved));
    } else {
      answer = await start(data);
      postMessage({ reply: {} });
    }
  } catch (error) {
    fail(error);
  }
};
