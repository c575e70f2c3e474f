import { Latest } from "../../common/api.js";
import { button, byId, element } from "../../common/dom.js";
import { language, onLanguageChange } from "../../common/language.js";
import { isProblem } from "../retry.js";
import { texts } from "../texts.js";
import { onClick, openDialog, TaskNotice, redraw, titled } from "../view.js";
import { drawDifference } from "./difference.js";

/** @import { Colla } from "../colla.js" */
/** @typedef {{version: number, cause: "upload" | "edit" | "restore" | "erasure", createdAt: string, people: number}} Version */

/** @param {Colla} colla */
export function startVersions(colla) {
  const notice = new TaskNotice("versions-notice");
  const loads = new Latest();
  /** @type {Version[]} */
  let versions = [];
  let offset = 0;

  onLanguageChange(draw);
  colla.onChange(async () => {
    try {
      versions = await colla.ask("/versions", { signal: loads.start() });
      offset = versions.length;
      draw();
    } catch (error) {
      notice.report(error);
    }
  });

  onClick("older-versions", () => notice.attempt(loadOlder));

  async function loadOlder() {
    /** @type {Version[]} */
    const page = await colla.ask("/versions", { query: { offset }, signal: loads.start() });
    offset += page.length;
    // Each version made meanwhile pushes one that is already listed onto this page.
    const older = page.filter(({ version }) => version < oldestListed());
    versions.push(...older);
    draw();
    const first = byId("versions", HTMLElement).querySelector(`[data-key="${older[0]?.version}"]`);
    if (first instanceof HTMLElement) first.focus();
  }

  function oldestListed() {
    return versions.at(-1)?.version ?? 0;
  }

  function draw() {
    byId("older-versions", HTMLElement).hidden = oldestListed() <= 1;
    redraw("versions", versions.length ? versions.map(row) : [element("li", { class: "hint" }, texts().nobodyYet)]);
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
      version === colla.version
        ? ""
        : button(attributes, () => notice.attempt(() => compare(version)), texts().compare);
    return element("li", { class: "entry" }, label, action);
  }

  /**
   * @param {number} version
   * @param {...Node} warnings
   */
  async function compare(version, ...warnings) {
    const from = colla.version;
    const difference = await colla.ask(`/versions/${version}/difference`, { query: { from } });
    openDialog(
      texts().version(version),
      ...warnings,
      element("h3", {}, texts().ifRestored),
      drawDifference(difference),
      button({ class: "button primary changes" }, () => notice.attempt(() => restore(version, from)), texts().restore),
    );
  }

  /**
   * @param {number} version
   * @param {number} ifVersion the one that the user saw it compared with
   */
  async function restore(version, ifVersion) {
    try {
      await colla.write(`/versions/${version}/restore`, { ifVersion });
    } catch (error) {
      if (!isProblem(error, "stale-version")) throw error;
      await colla.refresh();
      return compare(version, element("p", { class: "notice warning" }, texts().rosterMovedOn));
    }
    await colla.refresh();
    notice.say("good", () => texts().restored(version));
  }
}
