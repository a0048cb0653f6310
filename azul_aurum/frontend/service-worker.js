// Caches one whole build of a site for use offline. The build defines SITE above this: its version, pages and files.
const PREFIX = `azul-aurum ${registration.scope} `;
const CACHE = PREFIX + SITE.version;
const WAIT_FOR_SERVER_MS = 3000; // After this long without an answer, the cached page is used.

const absolute = (address) => new URL(address, location).href;
const pages = new Set(SITE.pages.map(absolute));
const files = new Set(SITE.files.map(absolute));
// What is in v/ is named after its content, so any build's copy will do.
const isLasting = (url) => url.startsWith(absolute("v/"));
const fromCache = (url) => caches.match(url, isLasting(url) ? {} : { cacheName: CACHE });

async function download(url) {
  const response =
    (await fromCache(url)) ?? (await fetch(url, { cache: isLasting(url) ? "default" : "no-cache" }));
  const body = await response.blob();
  // While a site is being uploaded, a file may be missing, or a page still old. The next visit tries again.
  if (!response.ok || (pages.has(url) && !(await body.text()).includes(SITE.version))) throw new Error(url);
  return [url, new Response(body, { headers: { "Content-Type": body.type } })];
}

async function install() {
  const all = await Promise.all([...pages, ...files].map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(all.map(([url, response]) => cache.put(url, response)));
  await skipWaiting();
}

// Deletes older builds. The one before this stays, for any page of it that is still open.
async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

// Returns the server's page if it answers in time, so that a rebuilt site is seen at once, and else the cached one.
async function latestPage(request, url) {
  const asked = fetch(request, { cache: "no-cache" });
  const late = new Promise((resume) => setTimeout(resume, WAIT_FOR_SERVER_MS));
  const response = await Promise.race([asked, late]).catch(() => null);
  return response?.ok || response?.type === "opaqueredirect" ? response : ((await fromCache(url)) ?? asked);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  // Some servers leave out a page's ending.
  const page = [address, `${address}index.html`, `${address}.html`].find((url) => pages.has(url));
  if (page && request.mode === "navigate") event.respondWith(latestPage(request, page));
  else if (page || files.has(address) || isLasting(address))
    event.respondWith(fromCache(page ?? address).then((response) => response ?? fetch(request)));
});
