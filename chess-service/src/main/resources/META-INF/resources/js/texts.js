import { translated } from "../common/language.js";
import { ca, problemsInCatalan } from "./texts/ca.js";
import { en } from "./texts/en.js";

/** @import { ProblemTexts } from "../common/notice.js" */

export const texts = translated({ en, ca });

/**
 * English needs none: the API's own details are in English.
 * @type {() => ProblemTexts}
 */
export const problemTexts = translated({ en: {}, ca: problemsInCatalan });
