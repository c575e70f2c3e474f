import { element } from "../../common/dom.js";
import { drawOutline } from "../lineup/outline.js";
import { memberTexts } from "./texts.js";

/** @typedef {{id: string, position: string, floor: number, column: number, x: number, y: number, cordo?: number, columnName?: string}} Place */
/** @typedef {"in-front" | "behind" | "beside" | "below" | "above"} Relation */
/** @typedef {Place & {name: string, relation: Relation}} Neighbour */
/** @typedef {{id: string, castell: string, written: string | null, slot: Place | null, beside: Neighbour[], outline: Place[]}} MyCastell */

/** @type {Relation[]} */
const RELATIONS = ["in-front", "below", "beside", "behind", "above"];

/**
 * A member's place in one castell: in words, marked on a drawing, and by who stands next to it.
 * @param {MyCastell} castell
 */
export function drawPlace(castell) {
  const { slot, beside } = castell;
  const name = element("span", { class: "my-castell" }, castell.written ?? castell.castell);
  const where = slot
    ? element("span", {}, element("strong", {}, slot.position), " ", detailsOf(slot))
    : element("span", { class: "hint" }, memberTexts().noPlace);
  const drawing = slot ? [neighbours(beside), drawOutline(castell)] : [];
  return element("section", { class: "my-place stack tight" }, element("p", {}, name, " ", where), ...drawing);
}

/** @param {Place} place */
function detailsOf({ floor, column, cordo, columnName }) {
  if (cordo) return `cordó ${cordo}`;
  return floor ? `${memberTexts().floor(floor)} · ${columnName ?? memberTexts().column(column)}` : "";
}

/** @param {Neighbour[]} beside */
function neighbours(beside) {
  const entries = RELATIONS.flatMap((relation) => {
    const names = beside.filter((one) => one.relation === relation).map(({ name }) => name);
    if (!names.length) return [];
    return [element("dt", {}, memberTexts().relations[relation]), " ", element("dd", {}, names.join(", ")), " "];
  });
  return element("dl", { class: "neighbours" }, ...entries);
}
