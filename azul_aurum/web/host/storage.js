// The visitor's work, in localStorage. Whatever cannot be stored lasts for the visit.

const VERSION = 1;

// site is the site's path, since all the sites of one origin share a storage.
export function openStorage(site) {
  const prefix = `azul-aurum ${VERSION} ${site} `;
  const texts = new Map();
  const stored = new Map(); // what localStorage held when last looked at
  const unsaved = new Set();
  let told = new Map();

  // Takes in what other tabs have written.
  function look() {
    for (const name of Object.keys(localStorage).filter((each) => each.startsWith(prefix))) {
      const [key, text] = [name.slice(prefix.length), localStorage.getItem(name)];
      if (text === null || text === stored.get(key)) continue;
      stored.set(key, text);
      texts.set(key, text);
      unsaved.delete(key);
    }
  }

  function unlessRefused(use) {
    try {
      use();
    } catch {
      // It is turned off, or full. What could not be written stays among the unsaved.
    }
  }

  return {
    // All that Python has not yet been told.
    news() {
      unlessRefused(look);
      const news = [...texts].filter(([key, text]) => told.get(key) !== text);
      told = new Map(texts);
      return Object.fromEntries(news);
    },
    // For a new worker.
    tellAgain() {
      told = new Map();
    },
    // Never over what another tab has written meanwhile. Whatever was refused before is tried again.
    write(written) {
      for (const [key, text] of Object.entries(written)) {
        texts.set(key, text);
        told.set(key, text);
        unsaved.add(key);
      }
      if (unsaved.size) unlessRefused(look);
      for (const key of unsaved) {
        unlessRefused(() => {
          localStorage.setItem(prefix + key, texts.get(key));
          stored.set(key, texts.get(key));
          unsaved.delete(key);
        });
      }
    },
    holds(start) {
      unlessRefused(look);
      return [...texts.keys()].some((key) => key.startsWith(start));
    },
    isRefused: () => unsaved.size > 0,
  };
}
