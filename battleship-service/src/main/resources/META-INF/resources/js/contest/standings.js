import { button, element } from "../../common/dom.js";
import { language } from "../../common/language.js";
import { texts } from "./texts.js";

/** @import { Entry } from "./api.js" */

/**
 * @typedef {object} EntryActions
 * @property {(entry: Entry) => void} [onReplay]
 * @property {(entry: Entry) => void} [onRemove]
 */

/**
 * @param {Entry[]} entries
 * @param {EntryActions} actions
 */
export function standingsTable(entries, actions) {
  const { rank, entry, mean, sunk, faults, remove } = texts();
  const titles = [rank, entry, mean, sunk, faults].map((title) =>
    element("th", { scope: "col", class: title === entry ? "name" : null }, title),
  );
  if (actions.onRemove) titles.push(element("th", {}, element("span", { class: "visually-hidden" }, remove)));
  return element(
    "table",
    { class: "standings" },
    element("thead", {}, element("tr", {}, ...titles)),
    element("tbody", {}, ...entries.map((one) => row(one, actions))),
  );
}

/** @param {Entry} entry */
export function nameOf({ name, reference }) {
  return reference ? texts().computers[name] : name;
}

/**
 * @param {Entry} entry
 * @param {EntryActions} actions
 */
function row(entry, { onReplay, onRemove }) {
  const { id, rank, mean, interval, sunk, faults, lastFault, reference } = entry;
  const name = onReplay ? button({ id: `replay-${id}` }, () => onReplay(entry), nameOf(entry)) : nameOf(entry);
  const cells = [
    element("td", {}, String(rank ?? "–")),
    element("th", { scope: "row", class: "name" }, name),
    element(
      "td",
      { class: "mean" },
      mean === null ? "–" : decimal(mean),
      note(interval && `±${decimal((interval.high - interval.low) / 2)}`),
    ),
    element("td", {}, String(sunk)),
    element("td", {}, String(faults), note(lastFault && texts().faultNames[lastFault])),
  ];
  if (onRemove) {
    const attributes = { id: `remove-${id}`, class: "chip", "aria-label": `${texts().remove}: ${entry.name}` };
    cells.push(element("td", {}, reference ? "" : button(attributes, () => onRemove(entry), "×")));
  }
  const node = element("tr", {}, ...cells);
  node.classList.toggle("reference", reference);
  node.classList.toggle("first", rank === 1 && sunk > 0);
  return node;
}

/** @param {string | null} text */
function note(text) {
  return text ? element("small", {}, text) : "";
}

/** @param {number} value */
function decimal(value) {
  return value.toLocaleString(language(), { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}
