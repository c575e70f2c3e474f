import { Latest } from "../../common/api.js";
import { byId } from "../../common/dom.js";
import { acceptFiles } from "../../common/files.js";
import { onLanguageChange } from "../../common/language.js";
import { currentScreen, switchTo } from "../navigation.js";
import { isProblem, isUnanswered } from "../retry.js";
import { texts } from "../texts.js";
import { askBeforeLeaving, confirmThen, onClick, TaskNotice, redraw } from "../view.js";
import { Answers } from "./answers.js";
import { Corrections } from "./corrections.js";
import { overrideFields } from "./overrides.js";
import { drawPreview, isFaulty } from "./preview.js";
import { drawQuestions, isAboutAnEdit } from "./questions.js";
import { sendFile } from "./uploads.js";

/** @import { Colla } from "../colla.js" */
/** @import { Question } from "./answers.js" */
/** @import { Preview } from "./preview.js" */
/** @import { UploadQueue } from "./queue.js" */
/** @import { Upload } from "./uploads.js" */

/**
 * @typedef {object} Draft
 * @property {File} file
 * @property {Corrections} corrections
 * @property {Answers} answers
 * @property {Record<string, string>} query the overrides and answers of the preview in view
 * @property {number} [version] of the roster in that preview
 * @property {() => string} [setback] why it was not applied when it was last sent
 * @property {number} [sentAtVersion] set while it is unknown whether the file arrived
 */

/**
 * Takes a file from its preview to the queue.
 * @param {Colla} colla
 * @param {UploadQueue} queue
 */
export function startDraft(colla, queue) {
  const notice = new TaskNotice("preview-notice");
  const progress = byId("upload-progress", HTMLElement);
  const previews = new Latest();
  /** @type {Draft | null} */
  let draft = null;

  acceptFiles(
    byId("dropzone", HTMLElement),
    (files) => {
      if (!colla.summary.canChange) return;
      const file = files[files.length - 1];
      const start = () => begin({ file, corrections: new Corrections(), answers: new Answers(), query: {} });
      if (hasWork()) confirmThen(texts().discardEdits, texts().discardDraftWarning, start);
      else start();
    },
    (problem) => {
      showFiles();
      queue.notice.report(problem);
    },
  );
  onClick("discard", () => notice.attempt(cancel));
  onClick("apply", () => notice.attempt(apply));
  onClick("undo-corrections", () => {
    if (draft) draft.corrections = new Corrections();
    preview();
  });
  askBeforeLeaving(hasWork);
  // Preview again, because the service translates the problems and the changes depend on the roster.
  onLanguageChange(preview);
  colla.onChange(preview);

  function hasWork() {
    return draft !== null && !(draft.corrections.isEmpty && draft.answers.isEmpty);
  }

  /** A file may be dropped on any tab. */
  function showFiles() {
    if (currentScreen().tab !== "files") switchTo({ tab: "files" });
  }

  /** @param {Draft} next */
  async function begin(next) {
    if (!next.setback) showFiles();
    discard();
    queue.notice.clear();
    byId("corrections", HTMLDetailsElement).open = false;
    draft = next;
    await preview();
    byId("reading", HTMLElement).scrollIntoView();
    showOpenQuestion();
  }

  async function preview() {
    if (!draft) return;
    const current = draft;
    const { file, corrections, answers } = current;
    const signal = previews.start();
    notice.say("info", () => texts().reading);
    progress.hidden = false;
    byId("apply", HTMLButtonElement).disabled = true;
    try {
      const { result, questions } = await read(current, signal);
      const edits = result.problems.filter(isAboutAnEdit);
      const open = result.questions.length + (edits.length && !answers.edits ? 1 : 0);
      drawPreview(file.name, result);
      drawQuestions(questions, edits, answers, { onAnswer, onDiscard: () => notice.attempt(cancel) });
      redraw("overrides", overrideFields(result.layout, corrections, preview));
      byId("undo-corrections", HTMLElement).hidden = corrections.isEmpty;
      byId("apply", HTMLButtonElement).disabled = !result.valid || open > 0;
      const { changes } = result;
      const { setback } = current;
      if (setback) showOpenQuestion();
      if (!changes || isFaulty(result)) notice.say("error", () => texts().cannotApply);
      else if (setback) notice.say("warning", setback);
      else if (open) notice.say("info", () => texts().answerFirst(open));
      else
        notice.say("info", () =>
          texts().notAppliedYet(changes.added.length, changes.removed.length, changes.changed.length),
        );
    } catch (error) {
      notice.report(error);
    } finally {
      if (!signal.aborted) progress.hidden = true;
    }
  }

  /**
   * Previews the file bare, and then with the answers to what that asks, until nothing more is answered. So an answer
   * goes only to a question that still stands, and each question comes in the current language.
   * @type {(current: Draft, signal: AbortSignal) => Promise<{result: Preview, questions: Question[]}>}
   */
  async function read(current, signal) {
    const { file, corrections, answers } = current;
    /** @type {(query: Record<string, string>) => Promise<Preview>} */
    const ask = (query) => colla.ask("/preview", { method: "POST", body: file, query, signal });
    let query = { ...corrections.settings };
    let result = await ask(query);
    // The columns that the user has not corrected keep following the service's guess.
    const overrides = corrections.over(result.layout);
    if (overrides.columns) result = await ask((query = overrides));
    /** @type {Map<string, Question>} */
    const asked = new Map();
    for (;;) {
      if (result.version !== current.version) answers.forgetConsent();
      current.version = result.version;
      for (const question of result.questions) asked.set(question.id, question);
      const answered = { ...overrides, ...answers.asQuery([...asked.values()]) };
      if (JSON.stringify(answered) === JSON.stringify(query)) break;
      result = await ask((query = answered));
    }
    current.query = query;
    const open = new Set(result.questions.map(({ id }) => id));
    return {
      result,
      questions: [...asked.values()].filter((one) => open.has(one.id) || answers.to(one) !== undefined),
    };
  }

  async function onAnswer() {
    if (draft) draft.setback = undefined;
    await preview();
    showOpenQuestion();
  }

  function showOpenQuestion() {
    document.querySelector("#questions > .warning")?.scrollIntoView({ block: "nearest" });
  }

  function discard() {
    previews.abort();
    draft = null;
    byId("preview", HTMLElement).hidden = byId("preview-actions", HTMLElement).hidden = progress.hidden = true;
    notice.clear();
  }

  /** A file whose answer was lost may be waiting all the same. */
  async function cancel() {
    if (draft?.sentAtVersion !== undefined) {
      const { file, sentAtVersion } = draft;
      /** @type {Upload[]} */
      const uploads = await colla.ask("/uploads");
      const sent = uploads.find(
        ({ filename, status, version }) =>
          filename === file.name && (status === "queued" || (version ?? 0) > sentAtVersion),
      );
      if (sent) await queue.cancel(sent.id);
    }
    discard();
  }

  async function apply() {
    const sent = draft;
    if (!sent) return;
    const { file, query, version } = sent;
    sent.setback = undefined;
    notice.say("info", () => texts().sending);
    // There is nothing to cancel until the service has given the upload an id.
    setSending(true);
    try {
      const { id } = await sendFile(colla, file, query, version);
      if (draft === sent) discard();
      queue.add(id, file.name, (setback) => draft ?? begin({ ...sent, setback, sentAtVersion: undefined }));
      byId("queue", HTMLElement).focus();
    } catch (error) {
      if (isUnanswered(error)) sent.sentAtVersion ??= version;
      if (!isProblem(error, "stale-version")) throw error;
      sent.setback = () => texts().rosterMovedOn;
      await colla.refresh();
    } finally {
      setSending(false);
    }
  }

  /** @param {boolean} isSending */
  function setSending(isSending) {
    progress.hidden = !isSending;
    byId("preview", HTMLElement).inert = isSending;
    byId("discard", HTMLButtonElement).disabled = isSending;
  }
}
