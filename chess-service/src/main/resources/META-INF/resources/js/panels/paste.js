import { Latest, Problem } from "../../common/api.js";
import { byId } from "../../common/dom.js";
import { Notice } from "../../common/notice.js";
import { DictionaryError, readDictionary } from "../dictionary.js";
import { writeFen } from "../fen.js";
import { fetchPosition } from "../service.js";
import { problemTexts } from "../texts.js";

/** @import { Study } from "../study.js" */

/**
 * The field that shows the FEN, and takes a FEN or a dictionary.
 * @param {Study} study
 */
export function startPaste(study) {
  const form = byId("paste-form", HTMLFormElement);
  const field = byId("pasted", HTMLTextAreaElement);
  const notice = new Notice(byId("paste-notice", HTMLElement), problemTexts);
  const request = new Latest();

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const text = field.value.trim();
    const signal = request.start();
    try {
      study.show(await (text.startsWith("{") ? fromDictionary(text, signal) : fromFen(text, signal)));
    } catch (error) {
      if (signal.aborted) return;
      field.setAttribute("aria-invalid", "true");
      if (error instanceof DictionaryError) notice.say("error", error.text);
      else notice.report(error);
    }
  });
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    form.requestSubmit();
  });

  let shown = "";
  study.onChange(() => {
    // An answer that only confirms the position must not wipe what is being typed.
    if (!study.waiting && study.fen === shown) return;
    request.abort();
    field.value = shown = study.fen;
    field.removeAttribute("aria-invalid");
    notice.clear();
  });
}

/**
 * A readable FEN goes on the board even if it is not playable, so that the user can correct it there.
 * @param {string} fen
 * @param {AbortSignal} signal
 */
async function fromFen(fen, signal) {
  const problem = await problemWith(fen, signal);
  if (problem?.code === "invalid-fen") throw problem;
  return fen.replace(/[\s_]+/g, " ").trim();
}

/**
 * A dictionary has no side to move: it is White, unless Black is in check.
 * @param {string} text
 * @param {AbortSignal} signal
 */
async function fromDictionary(text, signal) {
  const setup = { placement: readDictionary(text), turn: "w", castling: "" };
  const problem = await problemWith(writeFen(setup), signal);
  return writeFen(problem?.code === "opposite-check" ? { ...setup, turn: "b" } : setup);
}

/** @type {(fen: string, signal: AbortSignal) => Promise<Problem | null>} */
async function problemWith(fen, signal) {
  try {
    await fetchPosition(fen, [], signal);
    return null;
  } catch (error) {
    if (error instanceof Problem && error.status === 400) return error;
    throw error;
  }
}
