import { Problem, fetchJson, newKey } from "../common/api.js";
import { withRetry } from "./connection.js";
import { problemTexts } from "./texts.js";

/** @import { Call } from "../common/api.js" */

/** @typedef {{x: number, y: number}} Cell */
/** @typedef {Cell & {length: number, orientation: "horizontal" | "vertical"}} Ship */
/** @typedef {"water" | "hit" | "sunk"} Result */
/** @typedef {Cell & {result: Result, ship?: Ship | null}} Shot */
/** @typedef {"you" | "opponent"} Side */
/** @typedef {{ready: boolean, ships: Ship[], shots: Shot[]}} BoardState */
/** @typedef {Shot & {by: Side, chance: number, best: Cell, bestChance: number, advised: boolean}} ReviewedShot */

/**
 * @typedef {object} Rules
 * @property {number} size
 * @property {number[]} fleet
 * @property {boolean} touching
 * @property {boolean} shootAgainOnHit
 * @property {number | null} [turnSeconds]
 * @property {number | null} [placementSeconds]
 * @property {boolean | null} [hints]
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {"waiting" | "placing" | "playing" | "finished"} status
 * @property {"human" | "computer"} opponent
 * @property {"easy" | "normal" | "hard" | null} level
 * @property {Rules} rules
 * @property {boolean} yourTurn
 * @property {Side | null} winner
 * @property {"fleet-sunk" | "resignation" | "timeout" | null} endedBy
 * @property {number | null} secondsLeft
 * @property {number} yourShots
 * @property {BoardState} yourBoard
 * @property {BoardState} opponentBoard
 * @property {{commitment: string, salt: string | null} | null} fairness
 * @property {string | null} rematch
 * @property {number} lastEventId
 * @property {string | null} yourNickname
 * @property {string | null} opponentNickname
 * @property {Record<Side, number> | null} score
 */

/** @typedef {Call & {token?: string, patienceMillis?: number}} Request */

/** An answer that takes longer is taken for lost, while there is still time in the turn to ask again. */
const PATIENCE_MILLIS = 8_000;

/**
 * Calls the API until it answers.
 * @param {string} path
 * @param {Request} [request]
 */
export function ask(path, { token, signal, patienceMillis = PATIENCE_MILLIS, ...call } = {}) {
  const headers = { Accept: "application/json", ...(token && { Authorization: `Bearer ${token}` }), ...call.headers };
  return withRetry(() => {
    const timeout = AbortSignal.timeout(patienceMillis);
    return fetchJson(path, { ...call, headers, signal: signal ? AbortSignal.any([signal, timeout]) : timeout });
  }, signal).catch((error) => {
    // The API's detail is for programs, so it is dropped wherever the page has words of its own.
    throw error instanceof Problem && problemTexts()[error.code] ? new Problem(error.code, "", error.status) : error;
  });
}

/**
 * Every attempt carries the same key, so a write whose answer was lost does not happen twice.
 * @param {string} path
 * @param {Request} request
 */
export function write(path, request, key = newKey()) {
  return ask(path, { method: "POST", ...request, headers: { "Idempotency-Key": key } });
}

/**
 * @param {Rules} rules
 * @param {Shot[]} history
 * @param {AbortSignal} signal
 * @returns {Promise<{best: Cell | null, heat: number[][]}>}
 */
export function advise(rules, history, signal) {
  const shots = history.map(({ x, y, result, ship }) => ({ x, y, result, ship }));
  return ask("advice", { method: "POST", json: { rules, shots }, signal });
}

/** @param {string} id */
export function gamePath(id) {
  return `games/${encodeURIComponent(id)}`;
}
