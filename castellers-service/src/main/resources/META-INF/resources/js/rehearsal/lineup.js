import { byId, element } from "../../common/dom.js";
import { language } from "../../common/language.js";
import { texts } from "../texts.js";
import { follow, onClick, redraw } from "../view.js";
import { placeOf } from "./rehearsal.js";
import { shortagesOf } from "./repertoire.js";
import { drawTower } from "./tower.js";

/** @import { Lineup, Rehearsal } from "./rehearsal.js" */

const MOST_LISTED = 8;

/** @param {Rehearsal} rehearsal */
export function startLineup(rehearsal) {
  onClick("redraft", () => rehearsal.redraft());
  onClick("print", () => print());
  follow(rehearsal, () => {
    const { lineup } = rehearsal;
    byId("lineup", HTMLElement).hidden = !lineup;
    if (!lineup) return;
    const today = new Date().toLocaleDateString(language(), { dateStyle: "medium" });
    redraw("castell", [
      lineup.castell,
      " ",
      element("small", {}, `${texts().peopleCount(lineup.slots.length)} · ${today}`),
    ]);
    redraw("verdict", [...shortfall(lineup), ...repair(lineup, rehearsal.replaced)]);
    drawTower(lineup, rehearsal);
  });
}

/** @param {Lineup} lineup */
function shortfall(lineup) {
  if (lineup.feasible) return [];
  return [
    element(
      "p",
      { class: "notice error" },
      element("strong", {}, texts().missing(lineup.missing)),
      ` · ${shortagesOf(lineup)}`,
    ),
  ];
}

/**
 * @param {Lineup} lineup
 * @param {Rehearsal["replaced"]} replaced
 */
function repair({ slots }, replaced) {
  const steps = slots
    .filter((slot) => replaced.has(placeOf(slot)))
    .map(
      (slot) =>
        `${slot.position} ${slot.column}: ${replaced.get(placeOf(slot)) ?? texts().vacant} → ${slot.name ?? texts().vacant}`,
    );
  if (!steps.length) return [];
  const listed = steps.length > MOST_LISTED ? [] : steps.map((step) => element("li", {}, step));
  return [
    element(
      "div",
      { class: "notice warning repair" },
      element("strong", {}, texts().repair(steps.length)),
      element("ul", {}, ...listed),
    ),
  ];
}
