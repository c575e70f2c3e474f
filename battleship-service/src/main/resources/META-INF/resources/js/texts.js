import { translated } from "../common/language.js";
import { ca, problemsInCatalan } from "./texts/ca.js";
import { en, problemsInEnglish } from "./texts/en.js";

/** @import { ProblemTexts } from "../common/notice.js" */

export const texts = translated({ en, ca });

/** @type {() => ProblemTexts} */
export const problemTexts = translated({ en: problemsInEnglish, ca: problemsInCatalan });
