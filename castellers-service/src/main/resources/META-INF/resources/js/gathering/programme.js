import { button, byId, element } from "../../common/dom.js";
import { goTo } from "../navigation.js";
import { isProblem } from "../retry.js";
import { texts } from "../texts.js";
import { confirmThen, follow, patch, TaskNotice } from "../view.js";

/** @import { Evening, Summary } from "./evening.js" */

/**
 * The evening's castells, in the order in which they are built.
 * @param {Evening} evening
 */
export function startProgramme(evening) {
  const notice = new TaskNotice("programme-notice");
  follow(evening, () => {
    const { castells } = evening;
    patch("castells", castells.map(row));
    byId("no-castells", HTMLElement).hidden = castells.length > 0;
  });

  /** @param {Promise<void>} change */
  function report(change) {
    notice.clear();
    change.catch((error) => isProblem(error, "lineup-not-found") || notice.report(error));
  }

  /** @type {(summary: Summary, index: number, all: Summary[]) => HTMLElement} */
  function row(summary, index, all) {
    const { id, castell, written } = summary;
    const order = index + 1;
    /** @type {(name: string, label: string, symbol: string, action: (() => void) | null) => HTMLElement} */
    const tool = (name, label, symbol, action) =>
      button(
        {
          class: "icon changes",
          "data-key": `${id}/${name}`,
          "aria-label": `${label}: ${castell}`,
          "aria-disabled": !action,
        },
        () => action?.(),
        symbol,
      );
    const moveTo = (/** @type {number} */ place) => (all[place - 1] ? () => report(evening.move(id, place)) : null);
    const remove = () =>
      confirmThen(texts().removeCastell, texts().removeCastellWarning(castell), () => report(evening.remove(id)));
    const opener = button(
      { class: "opener", "data-key": `${id}/open` },
      () => goTo({ lineup: id }),
      element("span", { class: "order" }, String(order)),
      " ",
      element("div", {}, element("strong", {}, written ?? castell), " ", element("div", {}, ...badges(summary))),
    );
    return element(
      "li",
      { "data-key": id },
      opener,
      tool("up", texts().earlier, "↑", moveTo(order - 1)),
      tool("down", texts().later, "↓", moveTo(order + 1)),
      tool("remove", texts().removeCastell, "×", remove),
    );
  }
}

/** @param {Summary} summary */
function badges({ result, published, dropouts }) {
  /** @type {(style: string, text: string) => HTMLElement} */
  const badge = (style, text) => element("span", { class: `badge ${style}` }, text);
  if (result) return [badge(result === "descarregat" ? "good" : "warning", texts().results[result])];
  const state = published ? badge("good", texts().published) : badge("", texts().unpublished);
  return dropouts ? [badge("alarm", texts().dropouts(dropouts)), " ", state] : [state];
}
