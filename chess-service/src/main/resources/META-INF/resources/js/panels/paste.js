import { Latest, Problem } from "../../common/api.js";
import { byId } from "../../common/dom.js";
import { Notice } from "../../common/notice.js";
import { readDictionary } from "../dictionary.js";
import { fenFault } from "../fen-fault.js";
import { fenFields } from "../fen.js";
import { fetchPosition } from "../service.js";
import { PasteError, problemTexts } from "../texts.js";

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
  let shown = "";

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const text = field.value;
    const signal = request.start();
    try {
      if (text.includes("{")) study.arrange({ placement: readDictionary(text), turn: "w", castling: "" });
      else study.show(await readable(text, signal));
      showFen();
      byId("board", HTMLElement).scrollIntoView({ block: "nearest" });
    } catch (error) {
      if (signal.aborted) return;
      field.setAttribute("aria-invalid", "true");
      if (error instanceof PasteError) notice.say("error", error.text);
      else notice.report(error);
    }
  });
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    form.requestSubmit();
  });
  // A response must not wipe what is being typed.
  study.onChange(() => (study.waiting || field.value === shown) && showFen());

  function showFen() {
    request.abort();
    field.value = shown = study.fen;
    field.removeAttribute("aria-invalid");
    notice.clear();
  }
}

/**
 * A readable FEN goes on the board even if it is not playable, so that the user can correct it there.
 * @param {string} text
 * @param {AbortSignal} signal
 */
async function readable(text, signal) {
  const start = fenFields(text).join(" ");
  try {
    await fetchPosition({ start, moves: [], variant: "" }, signal);
  } catch (error) {
    if (!(error instanceof Problem) || error.status >= 500 || error.status === 0) throw error;
    // A text too long for an address is refused before it is read, and is no FEN either.
    if (!start || error.code === "invalid-fen" || error.status !== 400) throw new PasteError(() => fenFault(start));
  }
  return start;
}
