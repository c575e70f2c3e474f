import { recall, recallAll, remember } from "../storage.js";

/**
 * @typedef {object} Seat
 * @property {string} id the game's
 * @property {string} token
 * @property {string | null} [invite]
 * @property {boolean} [offered] whether it is in a rematch that this browser has not opened
 * @property {number} [watchedUntil] once the game has ended, when the lobby stops looking for a rematch
 */

/** @param {Seat} seat */
export function keepSeat(seat) {
  remember(`seat.${seat.id}`, seat);
}

/**
 * @param {string} id
 * @returns {Seat | null}
 */
export function seatIn(id) {
  return recall(`seat.${id}`);
}

/** @returns {Seat[]} */
export function allSeats() {
  return recallAll("seat.");
}
