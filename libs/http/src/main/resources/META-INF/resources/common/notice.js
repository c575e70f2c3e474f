import { Problem } from "./api.js";
import { element } from "./dom.js";
import { language, onLanguageChange, translated } from "./language.js";

/** @typedef {"info" | "good" | "warning" | "error"} Tone */
/** @typedef {Record<string, string | undefined>} ProblemTexts by problem code */

/** @type {() => ProblemTexts & {other: string}} */
const commonProblems = translated({
  en: {
    offline: "The service does not answer. Check the connection and try again.",
    "unreadable-choice": "That could not be opened. Choose it again: a file, not a folder.",
    other: "Something went wrong. Try again.",
  },
  ca: {
    offline: "El servei no respon. Comprova la connexió i torna-ho a provar.",
    "unreadable-choice": "No s’ha pogut obrir. Torna a triar-ho: un fitxer, no una carpeta.",
    busy: "El servei està ocupat. Torna-ho a provar d’aquí a un moment.",
    "too-large": "Supera la mida màxima que accepta el servei.",
    "not-found": "No s’ha trobat.",
    "invalid-parameter": "Hi ha un valor que no és vàlid.",
    "invalid-field": "Hi ha un camp que no és vàlid.",
    "missing-field": "Falta un camp.",
    other: "Alguna cosa ha fallat. Torna-ho a provar.",
  },
});

/**
 * Says a problem in the current language. The API's detail is in English and names the exact cause, so in Catalan it
 * follows the translation in small print.
 * @param {{code: string, message: string}} problem
 * @param {ProblemTexts} texts
 * @returns {(Node | string)[]}
 */
export function explain({ code, message }, texts) {
  const known = texts[code] ?? commonProblems()[code];
  if (language() === "en") return [known ?? (message || commonProblems().other)];
  return [known ?? commonProblems().other, element("small", { lang: "en" }, message)];
}

/** A message beside its cause, which follows the language switch. */
export class Notice {
  #region;
  #problemTexts;
  /** @type {() => Node[]} */
  #content = () => [];

  /**
   * @param {HTMLElement} region an empty element with the role status or alert
   * @param {() => ProblemTexts} problemTexts
   */
  constructor(region, problemTexts) {
    this.#region = region;
    this.#problemTexts = problemTexts;
    onLanguageChange(() => this.#show(this.#content));
  }

  /**
   * @param {Tone} tone
   * @param {() => string} text
   */
  say(tone, text) {
    this.#show(() => [element("p", { class: `notice ${tone}` }, text())]);
  }

  /**
   * Shows a Problem, ignores work that was aborted, and throws anything else, which is a bug.
   * @param {unknown} error
   */
  report(error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    if (!(error instanceof Problem)) throw error;
    this.#show(() => [element("p", { class: "notice error" }, ...explain(error, this.#problemTexts()))]);
  }

  clear() {
    this.#show(() => []);
  }

  /** @param {() => Node[]} content */
  #show(content) {
    this.#content = content;
    this.#region.replaceChildren(...content());
  }
}
