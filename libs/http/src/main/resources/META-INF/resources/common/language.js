import { button, byId } from "./dom.js";

/** @typedef {"en" | "ca"} Language */

const STORAGE_KEY = "placa.language";
const NAMES = { en: "English", ca: "Català" };
const changes = new EventTarget();

let current = [remembered(), ...navigator.languages].map((tag) => tag.split("-")[0]).find(isLanguage) ?? "en";

export function language() {
  return current;
}

/**
 * Returns a function that gives the texts of the current language.
 * @template T
 * @param {Record<Language, T>} texts
 * @returns {() => T}
 */
export function translated(texts) {
  return () => texts[current];
}

/** @param {() => void} listener */
export function onLanguageChange(listener) {
  changes.addEventListener("change", listener);
}

/**
 * Builds the switch in #languages, and keeps every [data-text] element and [data-label] ARIA label translated.
 * @param {() => Record<string, unknown>} texts
 */
export function startLanguageSwitch(texts) {
  const buttons = Object.keys(NAMES).filter(isLanguage).map(languageButton);
  byId("languages", HTMLElement).append(...buttons);

  function translate() {
    document.documentElement.lang = current;
    for (const node of buttons) node.setAttribute("aria-pressed", String(node.lang === current));
    for (const node of document.querySelectorAll("[data-text]")) node.textContent = text(node, "data-text");
    for (const node of document.querySelectorAll("[data-label]")) {
      node.setAttribute("aria-label", text(node, "data-label"));
    }
  }

  /** @type {(node: Element, attribute: string) => string} */
  function text(node, attribute) {
    const key = node.getAttribute(attribute) ?? "";
    const found = texts()[key];
    if (typeof found !== "string") throw new Error(`There is no '${current}' text for '${key}'.`);
    return found;
  }

  onLanguageChange(translate);
  translate();
}

/**
 * Its name starts with what it shows, so that someone who uses voice control can say what they see.
 * @param {Language} code
 */
function languageButton(code) {
  const shown = code.toUpperCase();
  return button({ lang: code, "aria-label": `${shown}, ${NAMES[code]}` }, () => choose(code), shown);
}

/** @param {Language} code */
function choose(code) {
  current = code;
  try {
    localStorage.setItem(STORAGE_KEY, code);
  } catch {
    // Where storage is blocked, the choice lasts for this visit.
  }
  changes.dispatchEvent(new Event("change"));
}

function remembered() {
  try {
    return localStorage.getItem(STORAGE_KEY) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} code
 * @returns {code is Language}
 */
function isLanguage(code) {
  return Object.hasOwn(NAMES, code);
}
