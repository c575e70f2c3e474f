import { translated } from "../common/language.js";
import { ca, problemsInCatalan } from "./texts/ca.js";
import { en, problemsInEnglish } from "./texts/en.js";
import { gatheringsInCatalan } from "./texts/gatherings-ca.js";
import { gatheringsInEnglish } from "./texts/gatherings-en.js";

/** @import { ProblemTexts } from "../common/notice.js" */

export const texts = translated({ en: { ...en, ...gatheringsInEnglish }, ca: { ...ca, ...gatheringsInCatalan } });

/**
 * In English the API's own detail is shown, unless its advice is meant for programs.
 * @type {() => ProblemTexts}
 */
export const problemTexts = translated({ en: problemsInEnglish, ca: problemsInCatalan });
