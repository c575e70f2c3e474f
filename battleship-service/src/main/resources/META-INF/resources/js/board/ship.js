import { svgElement } from "../../common/dom.js";
import { extent } from "../fleet.js";

/** @import { Ship } from "../service.js" */

/** A cell's side in the drawing. */
const UNIT = 100;

/**
 * Makes an element look like a ship seen from above, and puts it in its place on the board.
 * @param {HTMLElement} node
 * @param {Ship} ship
 */
export function drawShip(node, ship) {
  const { width, height } = extent(ship);
  for (const [name, value] of Object.entries({ x: ship.x, y: ship.y, width, height })) {
    node.style.setProperty(`--${name}`, String(value));
  }
  const viewBox = `0 0 ${width * UNIT} ${height * UNIT}`;
  // Replacing the drawing under a finger would end its drag.
  if (node.firstElementChild?.getAttribute("viewBox") === viewBox) return node;

  const transform = ship.orientation === "vertical" ? `translate(0 ${height * UNIT}) rotate(-90)` : null;
  const parts = svgElement("g", { transform }, hull(ship.length), ...fittings(ship.length));
  node.replaceChildren(svgElement("svg", { viewBox, "aria-hidden": true }, parts));
  return node;
}

/** @param {number} length */
function hull(length) {
  const bow = length * UNIT - 6;
  const d = `M32 17H${bow - 58}q38 3 58 33q-20 30 -58 33H32q-22 0 -22 -33t22 -33z`;
  return svgElement("path", { class: "hull", d });
}

/**
 * A bridge amidships, and a turret on every other cell.
 * @param {number} length
 */
function fittings(length) {
  const bridge = Math.floor((length - 1) / 2);
  return Array.from({ length }).flatMap((_, i) => {
    const middle = (i + 0.5) * UNIT;
    if (i === bridge && length > 1) {
      return [svgElement("rect", { class: "cabin", x: middle - 22, y: 33, width: 56, height: 34, rx: 9 })];
    }
    const forward = i >= bridge ? 1 : -1;
    const cx = middle - 12 * forward;
    return [
      svgElement("path", { class: "gun", d: `M${cx} 50h${32 * forward}` }),
      svgElement("circle", { class: "cabin", cx, cy: 50, r: 14 }),
    ];
  });
}
