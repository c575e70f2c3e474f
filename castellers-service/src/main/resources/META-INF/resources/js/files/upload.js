import { Latest } from "../../common/api.js";
import { byId } from "../../common/dom.js";
import { acceptFiles } from "../../common/files.js";
import { onLanguageChange } from "../../common/language.js";
import { texts } from "../texts.js";
import { onClick, TaskNotice, redraw } from "../view.js";
import { overrideFields } from "./overrides.js";
import { drawPreview } from "./preview.js";

/** @import { Colla } from "../colla.js" */
/** @import { Preview } from "./preview.js" */

/**
 * Takes a file from its preview to the roster.
 * @param {Colla} colla
 */
export function startUpload(colla) {
  const notice = new TaskNotice("upload-notice");
  const progress = byId("upload-progress", HTMLElement);
  const previews = new Latest();
  /** @type {{file: File, overrides: Record<string, string>} | null} */
  let draft = null;

  acceptFiles(byId("dropzone", HTMLElement), (file) => {
    discard();
    draft = { file, overrides: {} };
    preview();
  });
  onClick("discard", discard);
  onClick("apply", () => notice.attempt(apply).finally(() => (progress.hidden = true)));
  // Preview again, because the service translates the problems and the changes depend on the roster.
  onLanguageChange(preview);
  colla.onChange(preview);

  async function preview() {
    if (!draft) return;
    const { file, overrides } = draft;
    const signal = previews.start();
    notice.say("info", () => texts().reading);
    progress.hidden = false;
    byId("apply", HTMLButtonElement).disabled = true;
    try {
      /** @type {Preview} */
      const answer = await colla.ask("/preview", { method: "POST", body: file, query: overrides, signal });
      drawPreview(file.name, answer);
      redraw("overrides", overrideFields(answer.layout, overrides, correct));
      notice.say(answer.valid ? "info" : "error", () => (answer.valid ? texts().notAppliedYet : texts().cannotApply));
    } catch (error) {
      notice.report(error);
    } finally {
      if (!signal.aborted) progress.hidden = true;
    }
  }

  /** @type {(name: string, value: string) => void} */
  function correct(name, value) {
    if (!draft) return;
    // Any other override may change the columns, so the roles chosen for them no longer apply.
    delete draft.overrides.columns;
    draft.overrides[name] = value;
    preview();
  }

  function discard() {
    previews.abort();
    draft = null;
    byId("preview", HTMLElement).hidden = progress.hidden = true;
    notice.clear();
  }

  async function apply() {
    if (!draft) return;
    progress.hidden = false;
    notice.say("info", () => texts().sending);
    const sent = draft;
    const { status, version } = await colla.upload(sent.file, sent.overrides, () =>
      notice.say("info", () => texts().queued),
    );
    if (draft === sent) discard();
    await colla.refresh();
    if (status === "applied") notice.say("good", () => texts().applied(version));
    else notice.say("error", () => texts()[status]);
    byId("upload-notice", HTMLElement).focus();
  }
}
