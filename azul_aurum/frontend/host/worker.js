// Starts Python, and hands it the page's requests.
import { makeAnswerer } from "./stored-answers.js";

const WASM = "application/wasm";
const NEVER_REVOKED = URL.createObjectURL(new Blob());
const LOOK_MS = 50;
let bell = null;
let lookedAt = 0;
let shownAt = 0;

function holds(address) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

// A busy worker hears no messages, and a static host allows no shared memory. But the page can revoke a blob's
// address, and a worker can ask at once whether it still holds. A browser in which none holds never interrupts.
function interrupted() {
  if (performance.now() - lookedAt < LOOK_MS) return false;
  lookedAt = performance.now();
  return !holds(bell) && holds(NEVER_REVOKED);
}

function show(share) {
  if (performance.now() - shownAt < LOOK_MS) return;
  shownAt = performance.now();
  postMessage({ share });
}

// The page then ends this worker.
function fail(error, mode) {
  postMessage({ error: String(error), mode });
  return new Promise(() => {});
}

// Pyodide fetches some files itself. It says nothing of how far it is, and waits for ever if one cannot be had.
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

// Many web servers know the type of neither .wasm nor .mjs, and a browser refuses both without it.
async function importModule(address) {
  const text = await (await fetch(address)).text();
  return import(URL.createObjectURL(new Blob([text], { type: "text/javascript" })));
}

async function start({ runtime, python, site }) {
  watchFetches();
  const archive = fetch(python).then((response) => response.arrayBuffer());
  const engine = importModule(`${runtime}pyodide.asm.mjs`);
  const { loadPyodide } = await importModule(`${runtime}pyodide.mjs`);
  const createPyodideModule = async (settings) => (await engine).default(settings);
  const pyodide = await loadPyodide({ indexURL: runtime, createPyodideModule });
  // Imports and drawing make many small objects and few cycles, so the collector would mostly look in vain.
  pyodide.runPython("import gc; gc.set_threshold(50_000)");
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  pyodide.unpackArchive(await archive, "zip", { extractDir });
  const browser = pyodide.pyimport("azul_aurum.web.site_host").SiteHost(show, interrupted);
  return makeAnswerer(site, (request) => {
    try {
      return JSON.parse(browser.answer(JSON.stringify(request)));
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
      bell = data.bell;
      postMessage(await answer(data.request, data.unsaved));
    } else {
      answer = await start(data);
      postMessage({ reply: {} });
    }
  } catch (error) {
    fail(error);
  }
};
