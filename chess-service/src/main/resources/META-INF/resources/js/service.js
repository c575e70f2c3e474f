import { apiUrl, fetchJson, fetchJsonLines } from "../common/api.js";

/** @typedef {"white" | "black"} Color */
/** @typedef {"king" | "queen" | "rook" | "bishop" | "knight" | "pawn"} Role */
/** @typedef {"capture" | "block" | "flee"} Escape */

/**
 * @typedef {object} Move
 * @property {string} uci
 * @property {string} san
 * @property {string} from
 * @property {string} to
 * @property {Role | null} promotion
 * @property {Escape | null} escape
 */

/**
 * @typedef {object} Position
 * @property {string} fen
 * @property {Color} turn
 * @property {"normal" | "check" | "checkmate" | "stalemate"} status
 * @property {string[]} checkers
 * @property {{pinned: string, by: string}[]} pins
 * @property {Move[]} legalMoves
 * @property {{uci: string, san: string}[]} played
 * @property {string[]} draws
 * @property {{code: string, message: string}[]} warnings
 */

/** @typedef {{in: number, keys: string[], keysSan: string[], line: string[], lineSan: string[]}} Mate */
/** @typedef {({result: "mate"} & Mate) | {result: "none" | "unknown", noMateWithin: number}} MateSearch */
/** @typedef {Mate & {fen: string, played: string, pgn: string}} MissedMate */

/**
 * @typedef {object} Game
 * @property {number} game
 * @property {number} bytesRead
 * @property {Record<string, string | undefined>} tags
 * @property {{line: number, token: string, code: string, why: string}} [error]
 * @property {MissedMate[]} [missedMates]
 * @property {number} [outOfBudget]
 */

const MATE_BUDGET_MS = 5000;

/** @type {(fen: string, moves: string[], signal: AbortSignal) => Promise<Position>} */
export const fetchPosition = (fen, moves, signal) =>
  fetchJson("position", { query: moves.length ? { fen, moves: moves.join(",") } : { fen }, signal });

/** @type {(fen: string, maxMoves: number, signal: AbortSignal) => Promise<MateSearch>} */
export const searchMate = (fen, maxMoves, signal) =>
  fetchJson("mate", { query: { fen, maxMoves, budgetMs: MATE_BUDGET_MS }, signal });

/** @type {(pgn: Blob, query: {lang: string, missedMates: string}, signal: AbortSignal) => AsyncGenerator<Game>} */
export const readGames = (pgn, query, signal) => fetchJsonLines("pgn", { method: "POST", query, body: pgn, signal });

/** @type {(fen: string, flipped: boolean) => string} */
export const diagramUrl = (fen, flipped) => apiUrl("diagram.svg", flipped ? { fen, flip: "true" } : { fen });
