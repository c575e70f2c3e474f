import { element } from "../../common/dom.js";
import { texts } from "../texts.js";
import { follow, redraw } from "../view.js";

/** @import { Colla } from "../colla.js" */

/**
 * The position dictionary as a bar chart. Each bar opens to show its people.
 * @param {Colla} colla
 */
export function startDepthChart(colla) {
  follow(colla, () => {
    const positions = Object.entries(colla.positions);
    const deepest = Math.max(...positions.map(([, names]) => names.length));
    const bars = positions.map(([position, names]) => bar(position, names, deepest));
    redraw("depth", bars.length ? bars : [texts().nobodyYet]);
  });
}

/**
 * @param {string} position
 * @param {string[]} names
 * @param {number} deepest
 */
function bar(position, names, deepest) {
  const length = element("span", { class: "bar" });
  length.style.setProperty("--share", String(names.length / deepest));
  const summary = element(
    "summary",
    {},
    element("span", {}, position),
    length,
    element("strong", {}, String(names.length)),
  );
  return element("details", {}, summary, element("p", { class: "hint" }, names.join(", ")));
}
