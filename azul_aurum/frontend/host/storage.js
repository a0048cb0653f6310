// The page's side of storing a visitor's work. The worker does the reading and writing: see stored-answers.js.
import { openDatabase } from "./database.js";

// Version 2.0 kept work in localStorage. Returns its texts, by their keys without the prefix.
function readLocalStorage(prefix) {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(prefix));
    return new Map(names.map((name) => [name.slice(prefix.length), localStorage.getItem(name)]));
  } catch {
    return new Map(); // It is turned off.
  }
}

// Returns what the page knows of the work that is stored for the site at this path.
export function openStorage(site) {
  const database = openDatabase(site);
  let hasAsked = false;

  // Moves version 2.0's work into the database. An old text is removed only once the database has it.
  async function moveOldWork() {
    const prefix = `azul-aurum 1 ${site} `;
    const old = readLocalStorage(prefix);
    let texts = old;
    const isMoved = await database.update((stored) => {
      texts = new Map([...old, ...stored]);
      return [...old].filter(([key]) => !stored.has(key));
    });
    for (const [key, text] of old) {
      if (!isMoved) storage.unsaved.set(key, { text });
      else if (texts.get(key) === text) localStorage.removeItem(prefix + key);
    }
    storage.keys = new Set(texts.keys());
  }

  const storage = {
    site,
    // The keys of all the work that there is, as last heard.
    keys: new Set(),
    // What could not be stored, as stored-answers.js describes. The page keeps it, since a worker may be ended.
    unsaved: new Map(),
    isRefused: false,
    // Whether the browser has promised not to delete the work by itself.
    isPersistent: false,
    // Resolves to whether any key begins like this.
    async holds(start) {
      await storage.ready;
      return [...storage.keys].some((key) => key.startsWith(start));
    },
    // Asks the browser not to delete the work. Firefox asks the visitor, so call this only after they have done
    // something. It does nothing over plain HTTP.
    askToPersist() {
      if (!hasAsked) navigator.storage?.persist?.().then(notePersistence, () => {});
      hasAsked = true;
    },
  };

  function notePersistence(isGranted) {
    storage.isPersistent ||= isGranted;
  }

  storage.ready = moveOldWork();
  navigator.storage?.persisted?.().then(notePersistence, () => {});
  return storage;
}
