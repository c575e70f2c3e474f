import { button, byId, element } from "../../common/dom.js";
import { texts } from "../texts.js";
import { follow, redraw, titled } from "../view.js";

/** @import { Feasibility, Rehearsal } from "./rehearsal.js" */

/**
 * The castells that are possible, and what the others lack, nearest first.
 * @param {Rehearsal} rehearsal
 */
export function startRepertoire(rehearsal) {
  const nucleus = byId("nucleus", HTMLInputElement);
  nucleus.checked = rehearsal.plan.nucleus;
  nucleus.addEventListener("change", () => rehearsal.setNucleus(nucleus.checked));
  // On a phone the list would push the tower out of sight.
  byId("out-of-reach", HTMLDetailsElement).open = matchMedia("(width >= 56rem)").matches;

  follow(rehearsal, () => {
    const possible = rehearsal.repertoire.filter(({ feasible }) => feasible);
    const lacking = rehearsal.repertoire
      .filter(({ feasible }) => !feasible)
      .sort((one, other) => one.missing - other.missing);
    redraw("possible", possible.length ? possible.map(chip) : [texts().nonePossible]);
    redraw("lacking-count", [texts().outOfReach(lacking.length)]);
    redraw("lacking", lacking.map(row));
    byId("out-of-reach", HTMLElement).hidden = !lacking.length;
  });

  /** @param {Feasibility} feasibility */
  function row(feasibility) {
    return element("li", {}, chip(feasibility), titled(texts().missing(feasibility.missing), shortagesOf(feasibility)));
  }

  /** @param {Feasibility} feasibility */
  function chip({ castell }) {
    const attributes = {
      class: "chip castell",
      "data-key": castell,
      "aria-current": castell === rehearsal.plan.castell,
    };
    return button(
      attributes,
      () => rehearsal.choose(castell).then(() => byId("castell", HTMLElement).focus()),
      castell,
    );
  }
}

/** @param {Feasibility} feasibility */
export function shortagesOf({ shortages }) {
  return shortages
    .map(({ positions, needed, available }) => texts().shortage(positions.join(" + "), needed, available))
    .join("; ");
}
