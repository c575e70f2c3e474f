const INVISIBLE = /[\u200B\u2060\u00AD\u200E\u200F\u202A-\u202E\uFEFF]/g;

/**
 * The form in which the service keeps a name.
 * @param {string} text
 */
export function tidy(text) {
  const composed = text.replace(INVISIBLE, "").normalize().replaceAll("ŀ", "l·").replaceAll("Ŀ", "L·");
  return composed.replace(/\s+/g, " ").trim();
}

/**
 * Without case or accents, to recognise a word however it was typed.
 * @param {string} text
 */
export function fold(text) {
  return tidy(text).normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}
