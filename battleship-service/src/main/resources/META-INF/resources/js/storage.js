const PREFIX = "placa.battleship.";

/** Where storage is blocked or full, values last for this visit. */
const unstored = new Map();

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    unstored.set(key, value);
  }
}

/**
 * @param {string} key
 * @returns {any} null if nothing is remembered
 */
export function recall(key) {
  try {
    return unstored.get(key) ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} start of their keys */
export function recallAll(start) {
  const keys = new Set([...storedKeys(), ...unstored.keys()]);
  return [...keys]
    .filter((key) => key.startsWith(start))
    .map(recall)
    .filter(Boolean);
}

/** @param {string} key */
export function forget(key) {
  unstored.delete(key);
  if (recall(key) !== null) localStorage.removeItem(PREFIX + key);
}

function storedKeys() {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  } catch {
    return [];
  }
}
