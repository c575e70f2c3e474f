const PREFIX = "placa.castellers.";

/**
 * What the browser refused to store, which then lasts for the visit.
 * @type {Map<string, unknown>}
 */
const refused = new Map();

/**
 * @param {string} name
 * @returns {any} null where nothing is stored
 */
export function stored(name) {
  if (refused.has(name)) return refused.get(name);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value null forgets it
 */
export function store(name, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    refused.delete(name);
  } catch {
    refused.set(name, value);
  }
}
