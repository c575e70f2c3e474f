import { Problem } from "../../common/api.js";
import { translated } from "../../common/language.js";
import { ca } from "./texts/ca.js";
import { en } from "./texts/en.js";

export const texts = translated({ en, ca });

/**
 * A problem in the page's words. Anything else is a bug, and is thrown.
 * @param {unknown} error
 * @returns {() => string}
 */
export function wordsFor(error) {
  if (!(error instanceof Problem)) throw error;
  return () => texts().problems[error.code] ?? texts().otherProblem;
}
