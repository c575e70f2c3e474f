import { element } from "../../common/dom.js";
import { language } from "../../common/language.js";
import { texts } from "../texts.js";
import { titled } from "../view.js";

/** @import { Colla } from "../colla.js" */
/** @typedef {{link: boolean, attendance: boolean, place: boolean, edits: boolean}} Stakes what someone has to lose */
/** @typedef {Stakes & {id: string, name: string, otherNames: string[], memberNumber: string | null, status: "member" | "former" | "guest"}} Match */

/** @type {(keyof Stakes)[]} */
const STAKES = ["link", "attendance", "place", "edits"];

/**
 * Everyone whom a name could mean, in the roster or not.
 * @type {(colla: Colla, name: string) => Promise<Match[]>}
 */
export const lookUp = (colla, name) => colla.askInTime("/lookup", { method: "POST", json: { name } });

/** @param {Stakes} person */
export function listStakes(person) {
  return new Intl.ListFormat(language()).format(
    STAKES.flatMap((stake) => (person[stake] ? texts().stakes[stake] : [])),
  );
}

/**
 * What tells someone from a namesake.
 * @param {Match} match
 */
export function drawMatch(match) {
  const { name, otherNames, memberNumber, status } = match;
  const stakes = listStakes(match);
  const facts = [texts().statuses[status], memberNumber && texts().member(memberNumber), stakes && texts().has(stakes)];
  const drawn = titled(name, facts.filter(Boolean).join(" · "));
  if (otherNames.length) drawn.append(element("p", { class: "hint" }, texts().alsoCalled(otherNames.join(", "))));
  return drawn;
}
