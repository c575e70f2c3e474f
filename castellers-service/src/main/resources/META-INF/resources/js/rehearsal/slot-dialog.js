import { button, element } from "../../common/dom.js";
import { texts } from "../texts.js";
import { openDialog } from "../view.js";

/** @import { Lineup, Rehearsal, Slot } from "./rehearsal.js" */

/**
 * Offers what can be done about one place. Whoever is placed by hand is pinned, so that no repair undoes the choice.
 * @param {Slot} slot
 * @param {Lineup} lineup
 * @param {Rehearsal} rehearsal
 */
export function openSlot(slot, lineup, rehearsal) {
  const substitutes = (slot.substitutes ?? []).map((name) => choice(name, () => rehearsal.pin({ ...slot, name })));
  const swaps = lineup.slots
    .filter((other) => other !== slot && other.name && other.position === slot.position)
    .map((other) =>
      choice(other.name ?? "", () => rehearsal.pin({ ...slot, name: other.name }, { ...other, name: slot.name })),
    );

  openDialog(
    `${slot.name ?? texts().vacant} · ${slot.position} ${slot.column}`,
    ...(slot.name ? [ownChoices(slot, slot.name, rehearsal)] : []),
    group(texts().substitutes, substitutes.length ? substitutes : [texts().noSubstitute]),
    ...(swaps.length ? [group(texts().swapWith, swaps)] : []),
  );
}

/**
 * @param {Slot} slot
 * @param {string} name
 * @param {Rehearsal} rehearsal
 */
function ownChoices(slot, name, rehearsal) {
  const pin = rehearsal.isPinned(slot)
    ? choice(texts().unpin, () => rehearsal.unpin(slot))
    : choice(texts().pin, () => rehearsal.pin(slot));
  return element(
    "div",
    { class: "row" },
    pin,
    choice(texts().dropOut, () => rehearsal.mark([name], false)),
  );
}

/** @type {(label: string, action: () => void) => HTMLElement} */
const choice = (label, action) => button({ class: "button" }, action, label);

/** @type {(title: string, choices: (Node | string)[]) => HTMLElement} */
const group = (title, choices) =>
  element("fieldset", {}, element("legend", {}, title), element("div", { class: "row" }, ...choices));
