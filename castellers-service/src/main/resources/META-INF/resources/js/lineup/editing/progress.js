import { button, element } from "../../../common/dom.js";
import { texts } from "../texts.js";

/** @import { Editor } from "./editor.js" */

/**
 * What became of the user's edits: those that failed, the one under way, or the last that was saved.
 * @param {Editor} editor
 */
export function drawProgress(editor) {
  const { pending, failures, lastSaved, isUnanswered } = editor;
  const dismiss = () => button({ class: "dismiss", "aria-label": texts().close }, () => editor.dismiss(), "×");
  const notices = failures.map((failure) => notice("error", failure(), dismiss()));
  if (pending.length) {
    const others = pending.length > 1 ? ` ${texts().andMore(pending.length - 1)}` : "";
    const saving = texts().saving(pending[0].text() + others);
    const stop = button({ class: "button" }, () => editor.abandon(), texts().stopTrying);
    notices.push(isUnanswered ? notice("warning", `${saving} ${texts().unanswered}`, stop) : notice("busy", saving));
  } else if (lastSaved && !failures.length) {
    const undo = button({ class: "button" }, () => editor.undo(), texts().undo);
    notices.push(notice("good", texts().saved(lastSaved.text()), ...(lastSaved.undo ? [undo] : []), dismiss()));
  }
  return notices;
}

/** @type {(tone: string, text: string, ...actions: Node[]) => HTMLElement} */
export const notice = (tone, text, ...actions) =>
  element("div", { class: `notice with-actions ${tone}` }, element("span", {}, text), ...actions);
