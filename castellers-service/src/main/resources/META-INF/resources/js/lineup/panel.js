import { button, element } from "../../common/dom.js";
import { onLanguageChange } from "../../common/language.js";
import { update } from "../redraw.js";
import { Editor } from "./editing/editor.js";
import { notice } from "./editing/progress.js";
import { Workbench } from "./editing/workbench.js";
import { drawSheet } from "./sheet.js";
import { texts } from "./texts.js";

/** @import { Colla } from "../colla.js" */
/** @import { Evening, Gathering } from "../gathering/evening.js" */

/**
 * An editor outlives its panel, so that edits still on their way are not lost when another castell is opened.
 * @type {Map<string, Editor>}
 */
const editors = new Map();
const languageChanges = new EventTarget();
onLanguageChange(() => languageChanges.dispatchEvent(new Event("change")));

/** One saved line-up: drawn, edited and printed. */
export class LineupPanel {
  #editor;
  #workbench;
  #state = element("div", { role: "status" });
  #node;
  #closing = new AbortController();

  /**
   * @param {HTMLElement} container
   * @param {Colla} colla
   * @param {Evening} evening
   * @param {string} lineupId
   */
  constructor(container, colla, evening, lineupId) {
    const gathering = evening.route;
    this.#editor =
      editors.get(lineupId) ?? new Editor(colla, { gathering, lineup: `${gathering}/castells/${lineupId}` });
    editors.set(lineupId, this.#editor);
    this.#workbench = new Workbench(colla, this.#editor, () => evening.attendees);
    this.#node = element("div", { class: "lineup card stack tight" }, this.#state, this.#workbench.node);
    container.replaceChildren(this.#node);

    const untilClosed = { signal: this.#closing.signal };
    this.#editor.addEventListener("change", () => this.#draw(), untilClosed);
    this.#editor.addEventListener("saved", () => evening.live?.refresh(), untilClosed);
    languageChanges.addEventListener("change", () => this.#draw(), untilClosed);
    addEventListener("beforeprint", () => this.#addSheet(colla.summary.name, evening.gathering), untilClosed);
    this.#draw();
  }

  /** Reads the line-up again. A failure is shown in the panel, not thrown. */
  refresh() {
    return this.#editor.saved.read();
  }

  close() {
    this.#closing.abort();
    this.#editor.lastSaved = undefined;
    this.#node.querySelector("dialog")?.close();
    this.#node.remove();
  }

  #draw() {
    const { current, problem } = this.#editor.saved;
    const retry = button({ class: "button" }, () => this.refresh(), texts().tryAgain);
    update(this.#state, problem ? notice("error", problem(), retry) : !current && notice("busy", texts().loading));
    this.#workbench.node.hidden = !current;
    this.#workbench.draw();
  }

  /**
   * @param {string} collaName
   * @param {Gathering | null} gathering
   */
  #addSheet(collaName, gathering) {
    const { lineup } = this.#editor;
    if (!lineup || !gathering || this.#node.closest("[hidden]")) return;
    const sheet = drawSheet(lineup, collaName, gathering);
    document.querySelector("body > .sheet")?.remove();
    document.body.append(sheet);
    addEventListener("afterprint", () => sheet.remove(), { once: true });
  }
}
