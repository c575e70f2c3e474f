import { element } from "../../common/dom.js";
import { describe } from "../roster/person.js";
import { texts } from "../texts.js";
import { rows, titled } from "../view.js";

/** @import { Difference } from "../colla.js" */

const MOST_UNFOLDED = 5;

/** @type {(before: string, after: string) => string} */
const transition = (before, after) => (before === after ? after : `${before} → ${after}`);

/** @param {Difference} difference */
export function drawDifference(difference) {
  const { added, removed, changed } = withRenames(difference);
  const groups = [
    ...group(texts().added, added, (person) => titled(person.name, describe(person))),
    ...group(texts().removed, removed, (person) => titled(person.name, describe(person))),
    ...group(texts().changed, changed, ({ before, after }) =>
      titled(transition(before.name, after.name), transition(describe(before), describe(after))),
    ),
  ];
  return element("div", { class: "difference" }, ...(groups.length ? groups : [texts().noChange]));
}

/**
 * The service lists a rename as one person removed and one added, with the same id.
 * @param {Difference} difference
 * @returns {Difference}
 */
function withRenames({ added, removed, changed }) {
  const removedById = new Map(removed.map((person) => [person.id, person]));
  const renamed = added.flatMap((after) => {
    const before = removedById.get(after.id);
    return before ? [{ before, after }] : [];
  });
  const ids = new Set(renamed.map(({ after }) => after.id));
  return {
    added: added.filter((person) => !ids.has(person.id)),
    removed: removed.filter((person) => !ids.has(person.id)),
    changed: [...renamed, ...changed],
  };
}

/**
 * @template T
 * @param {string} title
 * @param {T[]} items
 * @param {(item: T) => Node} draw
 */
function group(title, items, draw) {
  if (!items.length) return [];
  const list = element("ul", { class: "list scrolling" }, ...rows(items, (item) => element("li", {}, draw(item))));
  const open = items.length <= MOST_UNFOLDED ? "" : null;
  return [element("details", { open }, element("summary", {}, `${title}: ${items.length}`), list)];
}
