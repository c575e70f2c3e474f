import { button } from "../../common/dom.js";
import { download } from "../../common/files.js";
import { TaskNotice, redraw } from "../view.js";

/** @import { Colla } from "../colla.js" */

const EXTENSIONS = { xlsx: "xlsx", csv: "csv", text: "txt" };

/** @param {Colla} colla */
export function startExport(colla) {
  const notice = new TaskNotice("export-notice");
  const buttons = Object.entries(EXTENSIONS).map(([format, extension]) =>
    button({ class: "button" }, () => notice.attempt(() => save(format, extension)), extension.toUpperCase()),
  );
  redraw("exports", buttons);

  /** @type {(format: string, extension: string) => Promise<void>} */
  async function save(format, extension) {
    const response = await colla.send("/export", { query: { format } });
    download(new File([await response.blob()], `${colla.summary.name}.${extension}`));
  }
}
