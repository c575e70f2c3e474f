// IndexedDB, because files and thousands of puzzles do not fit in localStorage.

const STORE = "kept";

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/**
 * @param {string} name
 * @returns {Promise<any>} undefined where nothing is stored, or storage is blocked
 */
export function stored(name) {
  return transact("readonly", (kept) => kept.get(name)).catch(() => undefined);
}

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {Promise<boolean>} whether the browser took it
 */
export function store(name, value) {
  return transact("readwrite", (kept) => kept.put(value, name)).then(
    () => true,
    () => false,
  );
}

/** @type {(mode: IDBTransactionMode, work: (kept: IDBObjectStore) => IDBRequest) => Promise<any>} */
async function transact(mode, work) {
  const transaction = (await (database ??= open())).transaction(STORE, mode);
  const request = work(transaction.objectStore(STORE));
  transaction.commit();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("placa.chess");
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
