import { apiUrl, fetchJson, fetchJsonLines, Problem } from "../common/api.js";
import { englishSan } from "./notation.js";
import { awaitResponse } from "./waiting.js";

/** @import { Call } from "../common/api.js" */
/** @import { Placement } from "./fen.js" */

/** @typedef {"white" | "black"} Color */
/** @typedef {"king" | "queen" | "rook" | "bishop" | "knight" | "pawn"} Role */
/** @typedef {"capture" | "block" | "flee"} Escape */
/** @typedef {{uci: string, san: string}} Played */
/** @typedef {Played & {from: string, to: string, promotion: Role | null, escape: Escape | null}} Move */

/**
 * How a position is given to the service.
 * @typedef {object} Line
 * @property {string} start a FEN
 * @property {string[]} moves in UCI
 * @property {string} variant "standard", "chess960", or empty to let the castling letters decide
 */

/**
 * @typedef {object} Position
 * @property {string} fen
 * @property {Color} turn
 * @property {boolean} chess960
 * @property {"normal" | "check" | "checkmate" | "stalemate"} status
 * @property {string[]} checkers
 * @property {{pinned: string, by: string}[]} pins
 * @property {Move[]} legalMoves
 * @property {Played[]} played
 * @property {string[]} draws
 * @property {{code: string}[]} warnings
 */

/** @typedef {{keys: string[], keysSan: string[], line: string[], lineSan: string[]}} Proof */
/** @typedef {Proof & {in: number}} Mate */
/** @typedef {Proof & {result: "none" | "unknown", noMateWithin: number, mateWithin?: number}} Bounds */
/** @typedef {(Mate & {result: "mate", noMateWithin: number}) | Bounds} MateSearch */

/** @typedef {Played & {in: number, threats: Attack[], defences: Defence[]}} Attack */
/** @typedef {Played & {parries: boolean, continuations: Attack[]}} Defence */
/** @typedef {Played & {threats: Played[], refutation: Played}} Try */
/** @typedef {{result: MateSearch["result"], keys: Attack[], tries: Try[], duals: unknown[]}} Solution */

/**
 * @typedef {object} Miss
 * @property {string} fen
 * @property {string} played empty where the game ended instead
 * @property {string | null} player
 * @property {string[]} themes
 * @property {boolean | null} stillMates
 * @property {boolean} repeat
 * @property {string} pgn
 */

/** @typedef {Mate & Miss} MissedMate */

/**
 * @typedef {object} Game
 * @property {string} [file]
 * @property {number} game
 * @property {number} bytesRead
 * @property {Record<string, string | undefined>} tags
 * @property {{line: number, token: string, code: string}} [error] with line 0 where a file broke, and not a game
 * @property {{code: string}[]} [warnings]
 * @property {MissedMate[]} [missedMates]
 * @property {number} [outOfBudget]
 */

/** @typedef {{lang: string, missedMates: string, puzzles: boolean, variant: string}} GameOptions */

/** The move by which a side passes, to show what the other threatens. */
export const PASS = "0000";

const SOLUTION_BUDGET_MS = 10_000;

/** @type {(line: Line, signal: AbortSignal) => Promise<Position>} */
export const fetchPosition = (line, signal) => ask("position", { query: queryOf(line) }, signal);

/** @type {(line: Line, maxMoves: number, budgetMs: number, signal: AbortSignal) => Promise<MateSearch>} */
export const searchMate = (line, maxMoves, budgetMs, signal) =>
  ask("mate", { query: { ...queryOf(line), maxMoves, budgetMs } }, signal);

/** @type {(line: Line, signal: AbortSignal) => Promise<Solution>} */
export const fetchSolution = (line, signal) =>
  ask("solution", { query: { ...queryOf(line), budgetMs: SOLUTION_BUDGET_MS } }, signal);

/**
 * Who checks a king, also on a board where no game can be played.
 * @param {Placement} placement
 * @param {Color} color
 * @param {AbortSignal} signal
 * @returns {Promise<string[]>}
 */
export async function fetchCheckers(placement, color, signal) {
  /** @type {Record<string, string[]>} */
  const pieces = {};
  for (const [square, piece] of placement) (pieces[piece] ??= []).push(square);
  const json = { king: color === "white" ? "K" : "k", pieces, letters: "en" };
  return (await ask("check", { method: "POST", json }, signal)).checkers;
}

/**
 * Whatever letters the files have, the moves come out in English, like all others that the page holds.
 * @param {File[]} files
 * @param {GameOptions} options
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<Game>}
 */
export async function* readGames(files, { lang, missedMates, puzzles, variant }, signal) {
  const body = new FormData();
  for (const file of files) body.append("file", file);
  const query = { lang, missedMates, puzzles: String(puzzles), ...(variant && { variant }) };
  const english = (/** @type {string} */ san) => englishSan(san, lang);
  try {
    for await (const game of fetchJsonLines("pgn", { method: "POST", query, body, signal })) {
      for (const mate of game.missedMates ?? []) {
        mate.played = english(mate.played);
        mate.keysSan = mate.keysSan.map(english);
        mate.lineSan = mate.lineSan.map(english);
      }
      yield game;
    }
  } catch (error) {
    throw withoutDetail(error);
  }
}

/** @type {(position: Position, flipped: boolean) => string} */
export const diagramUrl = ({ fen }, flipped) => apiUrl("diagram.svg", flipped ? { fen, flip: "true" } : { fen });

/** @param {Line} line */
function queryOf({ start, moves, variant }) {
  return { fen: start, ...(moves.length > 0 && { moves: moves.join(",") }), ...(variant && { variant }) };
}

/** @type {(path: string, call: Call, signal: AbortSignal) => Promise<any>} */
async function ask(path, call, signal) {
  const workMs = Number(call.query?.budgetMs ?? 0);
  try {
    return await awaitResponse(workMs, signal, (limited) => fetchJson(path, { ...call, signal: limited }));
  } catch (error) {
    throw withoutDetail(error);
  }
}

/**
 * The service's own sentences are in English and speak to programs, so only a refusal's code goes any further.
 * @param {unknown} error
 */
function withoutDetail(error) {
  return error instanceof Problem ? new Problem(error.code, "", error.status) : error;
}
