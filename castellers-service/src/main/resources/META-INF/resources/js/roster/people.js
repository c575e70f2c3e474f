import { button, byId, element } from "../../common/dom.js";
import { texts } from "../texts.js";
import { follow, matching, onClick, redraw, rows, titled } from "../view.js";
import { startPersonForm } from "./person-form.js";
import { describe } from "./person.js";

/** @import { Colla, Person } from "../colla.js" */

/** @param {Colla} colla */
export function startPeople(colla) {
  const search = byId("people-search", HTMLInputElement);
  const edit = startPersonForm(colla);
  onClick("add-person", () => edit(null));
  search.addEventListener("input", draw);
  follow(colla, draw);

  function draw() {
    search.placeholder = texts().search;
    redraw("people", rows(matching(colla.people, search), row));
  }

  /** @param {Person} person */
  function row(person) {
    const attributes = {
      class: "chip changes",
      "data-key": person.id,
      "aria-label": `${texts().edit} ${person.name}`,
    };
    return element(
      "li",
      { class: "entry" },
      titled(person.name, describe(person)),
      button(attributes, () => edit(person), texts().edit),
    );
  }
}
