// Has Python answer a request inside one transaction, which reads the stored work and writes what the answer changed.
// So when two tabs answer at the same moment, the second one builds on the first one's answer.
import { openDatabase } from "./database.js";

// Returns a function that answers a request and stores what changed. ask(request) returns Python's reply.
// The `stored` of a request or a reply holds the texts that the other side does not know yet.
export function makeAnswerer(site, ask) {
  const database = openDatabase(site);
  const knownToPython = new Map();
  let stored = new Map(); // what the database held when it was last read

  // unsaved maps a key to {text, replaces}: a text that is not stored yet, and the stored one that it was made from.
  function askPython(request, unsaved) {
    const texts = new Map([...stored, ...textsOf(unsaved)]);
    const newTexts = [...texts].filter(([key, text]) => knownToPython.get(key) !== text);
    const { stored: written, ...reply } = ask({ ...request, stored: Object.fromEntries(newTexts) });
    for (const [key, text] of [...newTexts, ...Object.entries(written)]) knownToPython.set(key, text);
    for (const [key, text] of Object.entries(written)) {
      unsaved.set(key, { text, replaces: unsaved.has(key) ? unsaved.get(key).replaces : stored.get(key) });
    }
    return reply;
  }

  // Resolves to {reply, storage}, where storage is what storage.js should now know.
  return async (request, unsaved) => {
    let reply = null;
    // Slow work would keep every other tab waiting, and its result is stored by a later request.
    if (request.action === "work") reply = askPython(request, unsaved);
    const isSaved = await database.update((latest) => {
      stored = latest;
      // Never write over what another tab has stored meanwhile.
      for (const [key, { replaces }] of unsaved) {
        if (stored.has(key) && stored.get(key) !== replaces) unsaved.delete(key);
      }
      reply ??= askPython(request, unsaved);
      return textsOf(unsaved);
    });
    if (isSaved) {
      stored = new Map([...stored, ...textsOf(unsaved)]);
      unsaved.clear();
    }
    reply ??= askPython(request, unsaved);
    return { reply, storage: { unsaved, isRefused: unsaved.size > 0, keys: new Set(knownToPython.keys()) } };
  };
}

const textsOf = (unsaved) => [...unsaved].map(([key, { text }]) => [key, text]);
