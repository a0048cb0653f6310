// Stores a site's texts in IndexedDB. Unlike localStorage it has transactions, which tabs take in turn, and unlike
// Web Locks it is there over plain HTTP.

const VERSION = 1;
const TEXTS = "texts";

const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

// Opens one site's database. It is named for the site's path, since all the sites of one origin share a storage.
export function openDatabase(site) {
  let connection = null;

  async function connect() {
    const request = indexedDB.open(`azul-aurum ${site}`, VERSION);
    request.onupgradeneeded = () => request.result.createObjectStore(TEXTS);
    const opened = await resultOf(request);
    opened.onclose = opened.onversionchange = disconnect;
    return opened;
  }

  function disconnect() {
    connection?.close();
    connection = null;
  }

  function transact(change) {
    const transaction = connection.transaction(TEXTS, "readwrite");
    const store = transaction.objectStore(TEXTS);
    const [keys, texts] = [store.getAllKeys(), store.getAll()];
    texts.onsuccess = () => {
      const stored = new Map(keys.result.map((key, index) => [key, texts.result[index]]));
      try {
        for (const [key, text] of change(stored)) store.put(text, key);
      } catch {
        transaction.abort(); // Uncaught, this would end the worker.
      }
    };
    return new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
  }

  return {
    // Calls change with a Map of all that is stored, and stores the [key, text] pairs that it returns. No other tab
    // reads or writes in between. Resolves to false if storage is turned off or full, perhaps without calling change.
    async update(change) {
      try {
        connection ??= await connect();
        await transact(change);
        return true;
      } catch {
        disconnect();
        return false;
      }
    },
  };
}
