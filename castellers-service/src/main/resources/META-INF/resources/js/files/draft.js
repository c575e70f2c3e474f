import { Latest } from "../../common/api.js";
import { byId } from "../../common/dom.js";
import { acceptFiles } from "../../common/files.js";
import { onLanguageChange } from "../../common/language.js";
import { currentScreen, switchTo } from "../navigation.js";
import { isUnanswered } from "../retry.js";
import { texts } from "../texts.js";
import { askBeforeLeaving, confirmThen, onClick, TaskNotice, redraw } from "../view.js";
import { Corrections } from "./corrections.js";
import { overrideFields } from "./overrides.js";
import { drawPreview } from "./preview.js";
import { sendFile } from "./uploads.js";

/** @import { Colla } from "../colla.js" */
/** @import { Preview } from "./preview.js" */
/** @import { UploadQueue } from "./queue.js" */
/** @import { Upload } from "./uploads.js" */

/**
 * @typedef {object} Draft
 * @property {File} file
 * @property {Corrections} corrections
 * @property {Record<string, string>} overrides those of the preview in view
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
  let shown = Promise.resolve();

  acceptFiles(byId("dropzone", HTMLElement), (files) => {
    if (!colla.summary.canChange) return;
    const start = () => begin(files[files.length - 1]);
    if (hasCorrections()) confirmThen(texts().discardEdits, texts().discardWarning, start);
    else start();
  });
  onClick("discard", () => notice.attempt(cancel));
  onClick("apply", () => notice.attempt(apply));
  onClick("undo-corrections", () => {
    if (draft) draft.corrections = new Corrections();
    preview();
  });
  askBeforeLeaving(hasCorrections);
  // Preview again, because the service translates the problems and the changes depend on the roster.
  onLanguageChange(preview);
  colla.onChange(() => (shown = preview()));

  function hasCorrections() {
    return draft?.corrections.isEmpty === false;
  }

  /** @param {File} file */
  async function begin(file) {
    // The file may have been dropped on another tab.
    if (currentScreen().tab !== "files") switchTo({ tab: "files" });
    discard();
    queue.notice.clear();
    byId("corrections", HTMLDetailsElement).open = false;
    draft = { file, corrections: new Corrections(), overrides: {} };
    await preview();
    byId("reading", HTMLElement).scrollIntoView();
  }

  async function preview() {
    if (!draft) return;
    const current = draft;
    const { file, corrections } = current;
    const signal = previews.start();
    /** @type {(query: Record<string, string>) => Promise<Preview>} */
    const read = (query) => colla.ask("/preview", { method: "POST", body: file, query, signal });
    notice.say("info", () => texts().reading);
    progress.hidden = false;
    byId("apply", HTMLButtonElement).disabled = true;
    try {
      // The columns that the user has not corrected keep following the service's guess.
      const guess = await read(corrections.settings);
      const overrides = corrections.over(guess.layout);
      const answer = overrides.columns ? await read(overrides) : guess;
      current.overrides = overrides;
      drawPreview(file.name, answer);
      redraw("overrides", overrideFields(answer.layout, corrections, preview));
      byId("undo-corrections", HTMLElement).hidden = corrections.isEmpty;
      const { changes } = answer;
      if (changes)
        notice.say("info", () =>
          texts().notAppliedYet(changes.added.length, changes.removed.length, changes.changed.length),
        );
      else notice.say("error", () => texts().cannotApply);
    } catch (error) {
      notice.report(error);
    } finally {
      if (!signal.aborted) progress.hidden = true;
    }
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
    if (sent.sentAtVersion === undefined && (await colla.catchUp())) {
      await shown;
      return notice.say("warning", () => texts().rosterMovedOn);
    }
    notice.say("info", () => texts().sending);
    // There is nothing to cancel until the service has given the upload an id.
    setSending(true);
    try {
      const { id } = await sendFile(colla, sent.file, sent.overrides);
      if (draft === sent) discard();
      queue.add(id, sent.file.name);
      byId("queue", HTMLElement).focus();
    } catch (error) {
      if (isUnanswered(error)) sent.sentAtVersion ??= colla.version;
      throw error;
    } finally {
      setSending(false);
    }
  }

  /** @param {boolean} isSending */
  function setSending(isSending) {
    progress.hidden = !isSending;
    byId("discard", HTMLButtonElement).disabled = isSending;
  }
}
