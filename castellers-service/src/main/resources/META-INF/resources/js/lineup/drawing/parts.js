import { groupOf } from "../places.js";

/** @import { Slot } from "../places.js" */

/** The service sets what is not seen from above in rows to the right of the pinya, at most this far from their middle. */
const HALF_A_ROW = 5;

/**
 * Sorts a castell's places into the figures that show them. The baixos are in both the pinya and the trunk.
 * @param {Slot[]} slots
 * @returns {{pinya: Slot[], trunk: Slot[], crowds: Slot[]}} `crowds` are the manilles, the folre, and any of the
 *   pinya for whom the service knows no spot
 */
export function partsOf(slots) {
  const upper = slots.filter(({ floor }) => floor > 1);
  const edge = upper.length ? upper.reduce((sum, { x }) => sum + x, 0) / upper.length - HALF_A_ROW : Infinity;
  const fromAbove = slots.filter(({ floor, x }) => floor <= 1 && x < edge);
  const isCrowd = (/** @type {Slot} */ slot) =>
    slot.floor === 0 ? slot.x >= edge : ["folre", "manilles"].includes(groupOf(slot));
  return {
    pinya: fromAbove.some(({ floor }) => floor === 0) ? fromAbove : [],
    trunk: slots.filter((slot) => slot.floor > 0 && !isCrowd(slot)),
    crowds: slots.filter(isCrowd),
  };
}
