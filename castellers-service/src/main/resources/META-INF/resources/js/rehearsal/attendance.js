import { byId, element } from "../../common/dom.js";
import { texts } from "../texts.js";
import { follow, matching, onClick, redraw, rows } from "../view.js";

/** @import { Colla, Person } from "../colla.js" */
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
    const isPresent = (/** @type {Person} */ { name, injured }) => !injured && !absent.has(name);
    const injured = colla.people.filter((person) => person.injured).length;
    const count = texts().headCount(colla.people.filter(isPresent).length, colla.people.length);
    redraw("head-count", [injured ? `${count} · ${texts().injuredLeftOut(injured)}` : count]);
    redraw(
      "roll",
      rows(matching(colla.people, search), (person) => tick(person, isPresent(person)), "p"),
    );
  }

  /** @type {(person: Person, present: boolean) => HTMLElement} */
  function tick({ name, injured }, present) {
    const box = element("input", { type: "checkbox", "data-key": name });
    box.checked = present;
    box.disabled = injured;
    box.addEventListener("change", () => rehearsal.mark([name], box.checked));
    return element("label", { class: "choice" }, box, injured ? `${name} (${texts().injured})` : name);
  }
}
