import { byId } from "../../common/dom.js";
import { tidy } from "../spelling.js";

/** @import { Details } from "../colla.js" */

/** @type {Details} */
export const BLANK = { name: "", positions: [], height: null, memberNumber: null, injured: false };

/** @param {"name" | "positions" | "height" | "number" | "injured"} name */
export const field = (name) => byId(`person-${name}`, HTMLInputElement);

/**
 * The form's person, spelled as the service would keep them.
 * @returns {Details}
 */
export function readFields() {
  const positions = field("positions")
    .value.toLowerCase()
    .split(/[,;/+]/)
    .map(tidy)
    .filter(Boolean);
  return {
    name: tidy(field("name").value),
    positions: [...new Set(positions)],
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
