import { Latest } from "../../common/api.js";
import { button, element } from "../../common/dom.js";
import { language, onLanguageChange } from "../../common/language.js";
import { texts } from "../texts.js";
import { openDialog, TaskNotice, redraw, rows, titled } from "../view.js";
import { drawDifference } from "./difference.js";

/** @import { Colla } from "../colla.js" */
/** @typedef {{version: number, cause: "upload" | "edit" | "restore" | "erasure", createdAt: string, people: number}} Version */

/** @param {Colla} colla */
export function startVersions(colla) {
  const notice = new TaskNotice("versions-notice");
  const loads = new Latest();
  /** @type {Version[]} */
  let versions = [];

  onLanguageChange(draw);
  colla.onChange(async () => {
    try {
      versions = await colla.ask("/versions", { signal: loads.start() });
      draw();
    } catch (error) {
      notice.report(error);
    }
  });

  function draw() {
    redraw("versions", versions.length ? rows(versions, row) : [element("li", { class: "hint" }, texts().nobodyYet)]);
  }

  /** @param {Version} entry */
  function row({ version, cause, createdAt, people }) {
    const when = new Date(createdAt).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
    const label = titled(
      texts().version(version),
      [texts().causes[cause], texts().peopleCount(people), when].join(" · "),
    );
    const attributes = {
      class: "chip",
      "data-key": version,
      "aria-label": `${texts().compare}: ${texts().version(version)}`,
    };
    const action =
      version === colla.summary.version
        ? ""
        : button(attributes, () => notice.attempt(() => compare(version)), texts().compare);
    return element("li", { class: "entry" }, label, action);
  }

  /** @param {number} version */
  async function compare(version) {
    const difference = await colla.ask(`/versions/${version}/difference`, { query: { from: colla.summary.version } });
    openDialog(
      texts().version(version),
      element("h3", {}, texts().ifRestored),
      drawDifference(difference),
      button({ class: "button primary changes" }, () => notice.attempt(() => restore(version)), texts().restore),
    );
  }

  /** @param {number} version */
  async function restore(version) {
    await colla.ask(`/versions/${version}/restore`, { method: "POST" });
    await colla.refresh();
    notice.say("good", () => texts().restored(version));
  }
}
