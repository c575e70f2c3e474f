import { byId, element } from "../../common/dom.js";
import { texts } from "../texts.js";
import { follow, matching, onClick, redraw, rows } from "../view.js";

/** @import { Colla } from "../colla.js" */
/** @import { Rehearsal } from "./rehearsal.js" */

/**
 * @param {Colla} colla
 * @param {Rehearsal} rehearsal
 */
export function startAttendance(colla, rehearsal) {
  const search = byId("attendance-search", HTMLInputElement);
  const everyone = () => colla.people.map(({ name }) => name);
  search.addEventListener("input", draw);
  onClick("everyone", () => rehearsal.mark(everyone(), true));
  onClick("nobody", () => rehearsal.mark(everyone(), false));
  follow(rehearsal, draw);

  function draw() {
    const absent = new Set(rehearsal.plan.absent);
    search.placeholder = texts().search;
    redraw("head-count", [texts().headCount(colla.people.length - absent.size, colla.people.length)]);
    redraw(
      "roll",
      rows(matching(colla.people, search), ({ name }) => tick(name, !absent.has(name)), "p"),
    );
  }

  /** @type {(name: string, present: boolean) => HTMLElement} */
  function tick(name, present) {
    const box = element("input", { type: "checkbox", "data-key": name });
    box.checked = present;
    box.addEventListener("change", () => rehearsal.mark([name], box.checked));
    return element("label", { class: "choice" }, box, name);
  }
}
