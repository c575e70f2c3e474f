import { Problem } from "../../common/api.js";
import { button, byId, element } from "../../common/dom.js";
import { texts } from "../texts.js";
import { follow, matching, onClick, redraw, rows, titled } from "../view.js";
import { startPersonForm } from "./person-form.js";
import { describe } from "./person.js";

/** @import { Colla, Person } from "../colla.js" */
/** @import { LimitedLink } from "../share.js" */

/**
 * @param {Colla} colla
 * @param {(link: LimitedLink) => void} share
 */
export function startPeople(colla, share) {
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
    /** @type {(action: string, label: string, onPress: () => void) => HTMLElement} */
    const chip = (action, label, onPress) =>
      button(
        { class: "chip changes", "data-key": `${person.id}/${action}`, "aria-label": `${label} ${person.name}` },
        onPress,
        label,
      );
    return element(
      "li",
      { class: "entry" },
      titled(person.name, describe(person)),
      chip("link", texts().link, () => shareWith(person)),
      chip("edit", texts().edit, () => edit(person)),
    );
  }

  /** @param {Person} person */
  function shareWith({ id, name }) {
    async function route() {
      // The route takes a name, which by now may be someone else's.
      await colla.catchUp();
      const person = colla.people.find((one) => one.id === id);
      if (!person) throw new Problem("person-gone");
      return `/people/${encodeURIComponent(person.name)}/token`;
    }
    share({ title: texts().memberLink(name), hint: texts().memberLinkHint, page: "member.html", route });
  }
}
