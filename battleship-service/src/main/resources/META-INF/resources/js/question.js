import { byId } from "../common/dom.js";

/** @typedef {{question: string, yes: string, no: string}} Question */

const dialog = byId("question", HTMLDialogElement);

/**
 * Asks before something that cannot be undone.
 * @param {Question} question
 * @param {() => void} onYes
 */
export function askFirst({ question, yes, no }, onYes) {
  byId("question-text", HTMLElement).textContent = question;
  byId("question-no", HTMLElement).textContent = no;
  const agree = byId("question-yes", HTMLElement);
  agree.textContent = yes;
  agree.onclick = onYes;
  dialog.showModal();
}

/** For when what the question was about has gone. */
export function withdrawQuestion() {
  dialog.close();
}
