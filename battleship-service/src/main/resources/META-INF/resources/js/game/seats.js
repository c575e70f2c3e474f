import { Problem } from "../../common/api.js";
import { gamePath, newKey, write } from "../service.js";
import { recall, remember } from "../storage.js";

/** @typedef {{id: string, token: string, invite?: string | null}} Seat */

/** @param {Seat} seat */
export function keepSeat(seat) {
  remember(`seat.${seat.id}`, seat);
}

/**
 * The seat that this browser has in a game, or else the one that an invite opens.
 * @param {string} id
 * @param {string | null} invite
 * @param {AbortSignal} signal
 * @returns {Promise<Seat>}
 */
export async function takeSeat(id, invite, signal) {
  const kept = recall(`seat.${id}`);
  if (kept) return kept;
  if (!invite) throw new Problem("no-seat");

  // An invite works once. Keeping the idempotency key lets a reload fetch an answer that was lost.
  const key = recall(`joining.${id}`) ?? newKey();
  remember(`joining.${id}`, key);
  const { token } = await write(`${gamePath(id)}/join`, { json: { invite }, signal }, key);
  keepSeat({ id, token });
  return { id, token };
}
