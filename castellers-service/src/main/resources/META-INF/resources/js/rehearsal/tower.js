import { button, byId, element } from "../../common/dom.js";
import { texts } from "../texts.js";
import { redraw } from "../view.js";
import { placeOf } from "./rehearsal.js";
import { openSlot } from "./slot-dialog.js";

/** @import { Level, Lineup, Rehearsal, Slot } from "./rehearsal.js" */

/** A narrow castell is drawn as if it had three columns, so that its people do not look too wide. */
const FEWEST_COLUMNS = 3;
/** A folre is wider than any trunk, and wraps. */
const MOST_COLUMNS = 10;

/**
 * Draws the trunk from the top down, and the nucleus beneath it.
 * @param {Lineup} lineup
 * @param {Rehearsal} rehearsal
 */
export function drawTower(lineup, rehearsal) {
  const onFloor = (/** @type {number} */ number) => lineup.slots.filter(({ floor }) => floor === number);
  const widest = Math.max(FEWEST_COLUMNS, ...lineup.floors.map(({ floor }) => onFloor(floor).length));
  byId("tower", HTMLElement).style.setProperty("--widest", String(Math.min(widest, MOST_COLUMNS)));
  redraw(
    "tower",
    lineup.floors.toReversed().map((level) => row(onFloor(level.floor), level)),
  );

  const nucleus = onFloor(0);
  redraw(
    "pinya",
    positionsOf(nucleus).map((name) => row(nucleus.filter(({ position }) => position === name))),
  );

  /** @type {(slots: Slot[], level?: Level) => HTMLElement} */
  function row(slots, level) {
    const notes = level && slots.length > 1 ? levelNotes(level) : [];
    return element(
      "div",
      { class: level?.uneven ? "floor uneven" : "floor" },
      element(
        "p",
        { class: "floor-name" },
        positionsOf(slots).join(", "),
        ...notes.map((note) => element("small", {}, note)),
      ),
      element("div", { class: "standing" }, ...slots.map(casteller)),
    );
  }

  /** @param {Slot} slot */
  function casteller(slot) {
    const irreplaceable = lineup.irreplaceable.includes(slot.name ?? "");
    const pinned = rehearsal.isPinned(slot);
    const name = slot.name ?? texts().vacant;
    const height = slot.height && texts().number(slot.height);
    const spoken = [
      name,
      `${slot.position} ${slot.column}`,
      height && `${height} cm`,
      irreplaceable && texts().irreplaceable,
      pinned && texts().pinned,
    ];
    const node = button(
      {
        class: "casteller",
        "data-key": placeOf(slot),
        "aria-label": spoken.filter(Boolean).join(", "),
        "aria-haspopup": "dialog",
      },
      () => openSlot(slot, lineup, rehearsal),
      element("span", { class: "name" }, name),
      element("span", { class: "sash" }, [irreplaceable && "★", height, pinned && "◆"].filter(Boolean).join(" ")),
    );
    node.classList.toggle("vacant", !slot.name);
    node.classList.toggle("changed", rehearsal.replaced.has(placeOf(slot)));
    return node;
  }
}

/** @param {Slot[]} slots */
function positionsOf(slots) {
  return [...new Set(slots.map(({ position }) => position))];
}

/** @param {Level} level */
function levelNotes({ spread, uneven, unmeasured }) {
  if (spread === null) return [];
  return [
    `↕ ${texts().cm(spread)}`,
    ...(uneven ? [texts().uneven] : []),
    ...(unmeasured ? [texts().unmeasured(unmeasured)] : []),
  ];
}
