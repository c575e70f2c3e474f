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
