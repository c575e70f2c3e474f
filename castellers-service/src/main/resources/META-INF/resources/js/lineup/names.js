import { fold } from "../spelling.js";

export const PARTICLES = new Set(["de", "del", "dels", "la", "les", "el", "i", "y"]);

/**
 * The shortest form of each name that fits nobody else: "Anna", then "Anna P.", "Anna Puig", "Anna Puig S.".
 * @param {string[]} names
 * @returns {Map<string, string>}
 */
export function shortNames(names) {
  const forms = new Map(names.map((name) => [name, formsOf(name)]));
  /** @type {Map<string, number>} */
  const bearers = new Map();
  for (const form of [...forms.values()].flat().map(fold)) bearers.set(form, (bearers.get(form) ?? 0) + 1);
  return new Map([...forms].map(([name, own]) => [name, own.find((form) => bearers.get(fold(form)) === 1) ?? name]));
}

/**
 * Whether each word that was typed is in the name, whatever the case or accents.
 * @param {string} name
 * @param {string} typed
 */
export function isFound(name, typed) {
  const folded = fold(name);
  return fold(typed)
    .split(" ")
    .every((word) => folded.includes(word));
}

/** @param {string} name */
function formsOf(name) {
  const [given, ...others] = name.split(" ");
  const forms = [given];
  let start = given;
  for (const word of others.filter((other) => !PARTICLES.has(other))) {
    const initial = word.match(/\p{L}(?=.)/u);
    if (initial && word !== `${initial}.`) forms.push(`${start} ${initial}.`);
    start = `${start} ${word}`;
    forms.push(start);
  }
  return forms;
}
