import { button, element } from "../../../common/dom.js";
import { update } from "../../redraw.js";
import { remarksOn } from "../looks.js";
import { isFound } from "../names.js";
import { groupOf, placeName, slotById, slotOf } from "../places.js";
import { texts } from "../texts.js";
import { attend, empty, pin, place, swap } from "./edits.js";

/** @import { Attendee, Lineup, Slot } from "../places.js" */
/** @import { Edit } from "./edits.js" */
/**
 * @typedef {object} Context
 * @property {() => Attendee[]} attendees
 * @property {(person: string) => number | null | undefined} heightOf
 * @property {(edit: Edit) => void} onEdit
 * @property {() => void} onDropout
 * @property {() => void} onClose
 */

const MOST_OFFERED = 8;

/** The chosen place, and what can be done about it. It is not modal, since a tap on another place swaps the two. */
export class PlaceCard {
  #heading = element("div", { class: "heading-row" });
  #actions = element("div", { class: "row" });
  #listTitle = element("h3");
  #search = element("input", { type: "search", autocomplete: "off" });
  #candidates = element("div", { class: "candidates" });
  #editing = element(
    "div",
    { class: "stack tight" },
    this.#actions,
    element("div", { class: "row spread" }, this.#listTitle, this.#search),
    this.#candidates,
  );
  node = element("section", { class: "place-card card stack tight", hidden: "" }, this.#heading, this.#editing);
  #context;
  /** @type {{lineup: Lineup, slot: Slot} | undefined} */
  #shown;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    this.#search.addEventListener("input", () => this.#shown && this.#drawCandidates(this.#shown));
  }

  /**
   * @param {Lineup} lineup
   * @param {string | undefined} slotId
   * @param {boolean} canChange
   */
  draw(lineup, slotId, canChange) {
    const slot = slotById(lineup, slotId);
    if (slot?.id !== this.#shown?.slot.id) this.#search.value = "";
    this.#shown = slot && { lineup, slot };
    this.node.hidden = !slot;
    this.#editing.hidden = !canChange;
    if (!slot) return;
    const height = slot.height && `${texts().number(slot.height)} cm`;
    const remarks = remarksOn(slot, lineup).join(" · ");
    this.node.setAttribute("aria-label", placeName(slot));
    update(
      this.#heading,
      element(
        "div",
        { "data-group": groupOf(slot) },
        element("strong", {}, slot.name ?? texts().vacant),
        element("span", { class: "hint" }, [placeName(slot), height].filter(Boolean).join(" · ")),
        element("p", { class: "remarks" }, remarks),
        element("p", { class: "hint" }, canChange ? texts().swapHint : ""),
      ),
      button({ class: "dismiss", "data-key": "close", "aria-label": texts().close }, this.#context.onClose, "×"),
    );
    update(this.#actions, ...(slot.person ? this.#ownActions(slot) : []));
    this.#drawCandidates({ lineup, slot });
  }

  /** @param {Slot} slot */
  #ownActions({ pinned, absence, person }) {
    const attendees = this.#context.attendees();
    // Checking in the first person would make everyone else count as not arrived.
    const canArrive =
      attendees.some(({ present }) => present) && !attendees.find((each) => each.person === person)?.injured;
    const dropOut = this.#action("out", texts().dropOut, (slot) => attend(slot, false));
    dropOut.addEventListener("click", this.#context.onDropout);
    return [
      this.#action("pin", pinned ? texts().unpin : texts().pin, (slot) => pin(slot, !pinned)),
      this.#action("empty", texts().empty, empty),
      absence !== "dropped-out" && dropOut,
      absence && canArrive && this.#action("in", texts().arrive, (slot) => attend(slot, true)),
    ];
  }

  /** @param {{lineup: Lineup, slot: Slot}} shown */
  #drawCandidates({ lineup, slot }) {
    const typed = this.#search.value.trim();
    const able = this.#context.attendees().filter(({ person, droppedOut }) => !droppedOut && person !== slot.person);
    const offered = typed
      ? able.filter(({ name }) => isFound(name, typed))
      : (slot.substitutes ?? []).flatMap((substitute) => able.find(({ name }) => name === substitute) ?? []);
    this.#listTitle.textContent = typed ? texts().anyoneElse : texts().substitutes;
    this.#search.placeholder = this.#search.ariaLabel = texts().anyoneElse;
    update(
      this.#candidates,
      ...offered.slice(0, MOST_OFFERED).map((attendee) => this.#candidate(attendee, slotOf(lineup, attendee.person))),
      !offered.length && element("p", { class: "hint" }, typed ? texts().nobodyFound : texts().noSubstitute),
    );
  }

  /**
   * Someone who has a place changes places with whoever is here, unless that person is absent.
   * @param {Attendee} attendee
   * @param {Slot | undefined} standing
   */
  #candidate(attendee, standing) {
    const height = standing?.height ?? this.#context.heightOf(attendee.person);
    const facts = [height && texts().number(height), standing ? placeName(standing) : texts().noPlace];
    const node = this.#action(attendee.person, attendee.name, (slot, lineup) => {
      const from = slotOf(lineup, attendee.person);
      return from && !slot.absence ? swap(slot, from) : place(slot, attendee, from);
    });
    node.append(" ", element("small", {}, facts.filter(Boolean).join(" · ")));
    return node;
  }

  /**
   * A button may outlive a redrawing, so it asks what is shown when it is pressed.
   * @param {string} key
   * @param {string} label
   * @param {(slot: Slot, lineup: Lineup) => Edit} editOf
   */
  #action(key, label, editOf) {
    const act = () => this.#shown && this.#context.onEdit(editOf(this.#shown.slot, this.#shown.lineup));
    return button({ class: "button", "data-key": key }, act, label);
  }
}
