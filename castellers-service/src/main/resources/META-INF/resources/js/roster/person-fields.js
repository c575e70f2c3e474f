import { byId } from "../../common/dom.js";
import { tidy } from "../spelling.js";

/** @import { Details } from "../colla.js" */

/** @type {Details} */
export const BLANK = { name: "", positions: [], height: null, memberNumber: null, injured: false };

/** @param {"name" | "positions" | "height" | "number" | "injured"} name */
export const field = (name) => byId(`person-${name}`, HTMLInputElement);

/** @param {string} typed */
export const splitPositions = (typed) => [
  ...new Set(
    typed
      .toLowerCase()
      .split(/[,;/+]/)
      .map(tidy)
      .filter(Boolean),
  ),
];

/**
 * The form's person, spelled as the service would keep them.
 * @returns {Details}
 */
export function readFields() {
  return {
    name: tidy(field("name").value),
    positions: splitPositions(field("positions").value),
    height: field("height").value ? field("height").valueAsNumber : null,
    memberNumber: tidy(field("number").value) || null,
    injured: field("injured").checked,
  };
}

/** @param {Details} person */
export function fillFields({ name, positions, height, memberNumber, injured }) {
  field("name").value = name;
  field("positions").value = positions.join(", ");
  field("height").value = String(height ?? "");
  field("number").value = memberNumber ?? "";
  field("injured").checked = injured;
}
