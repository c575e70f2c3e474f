import { send } from "../../common/api.js";

/** @import { Call } from "../../common/api.js" */
/** @import { Ship, Shot } from "../service.js" */

/** @typedef {"open" | "running" | "finished"} Status */
/** @typedef {{id: string, token: string}} Pass a contest, and a token of it */
/** @typedef {{name: string, rules: {size: number}, fleets: number, code: string | null}} Contest */
/** @typedef {{status: Status, secondsLeft: number | null, referencesPending: boolean, entries: Entry[]}} Standings */
/** @typedef {{fleet: number, ships: Ship[], shots: Shot[], faults: number, score: number}} ReplayedBoard */

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} name
 * @property {number | null} rank
 * @property {number | null} mean
 * @property {{low: number, high: number} | null} interval
 * @property {number} sunk
 * @property {number} faults
 * @property {"repeated" | "off-board" | null} lastFault
 * @property {boolean} reference
 */

/** @param {Pass} pass */
export function contestPath({ id }) {
  return `contests/${encodeURIComponent(id)}`;
}

/**
 * @param {Pass} pass
 * @param {string} route
 * @param {Call} [call]
 */
export function callContest(pass, route, call = {}) {
  const headers = { Authorization: `Bearer ${pass.token}`, ...call.headers };
  return send(contestPath(pass) + route, { ...call, headers });
}
