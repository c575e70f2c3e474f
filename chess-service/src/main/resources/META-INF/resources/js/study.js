import { Latest, Problem } from "../common/api.js";
import { COLORS, EMPTY_FEN, fenFields, kingSquare, mayCastle, readFen, writeFen } from "./fen.js";
import { fetchCheckers, fetchPosition } from "./service.js";

/** @import { Setup } from "./fen.js" */
/** @import { Color, Line, Position } from "./service.js" */

/** @typedef {{color: Color, king: string, checkers: string[]}} Check */
/** @typedef {{position: Position | null, problem: Problem | null, checks: Check[]}} Answer */

/** @type {Answer} */
const NO_ANSWER = { position: null, problem: null, checks: [] };

/** The refusals of a board whose kings can still be asked about one by one. */
const CHECKABLE = ["missing-king", "opposite-check", "pawn-on-back-rank"];

/** The position on the board: where it started, the moves played since, and what the service says about it. */
export class Study {
  /** @type {Line} */
  line = { start: "", moves: [], variant: "" };
  /** What to draw: the service's own FEN wherever it gave one. */
  fen = "";
  /** @type {Position | null} */
  position = null;
  /** @type {Problem | null} */
  problem = null;
  /** @type {Check[]} also where the position cannot be played */
  checks = [];

  /** @type {Line[]} what was on the board before each new position */
  #earlier = [];
  #request = new Latest();
  #changes = new EventTarget();

  get waiting() {
    return !this.position && !this.problem;
  }

  get canUndo() {
    return this.line.moves.length > 0 || this.#earlier.length > 0;
  }

  /** @param {() => void} listener called when the position is replaced, and again when the service has answered */
  onChange(listener) {
    this.#changes.addEventListener("change", listener);
  }

  /**
   * Puts a new position on the board.
   * @param {string} fen
   * @param {string} [variant]
   * @param {string[]} [moves]
   */
  async show(fen, variant = "", moves = []) {
    const line = { start: fenFields(fen).join(" "), moves, variant };
    this.#keepForUndo(line);
    await this.#load(line);
  }

  /**
   * Shows pieces that were placed by hand. Nobody has chosen the side to move, so a side in check gets the move.
   * Only the castling rights whose king and rook are at home are kept.
   * @param {Setup} placed
   */
  async arrange(placed) {
    const castling = [...placed.castling].filter((right) => mayCastle(placed.placement, right)).join("");
    const setup = { ...placed, castling };
    const line = { start: writeFen(setup), moves: [], variant: "" };
    this.#keepForUndo(line);
    await this.#load(line, ({ checks }) => {
      const turn = checks.length === 1 ? checks[0].color[0] : setup.turn;
      return turn === setup.turn ? null : { ...line, start: writeFen({ ...setup, turn }) };
    });
  }

  /** @param {string[]} moves from the start */
  async goTo(moves) {
    await this.#load({ ...this.line, moves });
  }

  /** @param {string} uci */
  async play(uci) {
    if (this.position) await this.goTo([...this.line.moves, uci]);
  }

  /** Takes back the last move, or else the last change of position. */
  async undo() {
    const { moves } = this.line;
    const line = moves.length ? { ...this.line, moves: moves.slice(0, -1) } : this.#earlier.pop();
    if (line) await this.#load(line);
  }

  /** @param {Line} next */
  #keepForUndo(next) {
    if (this.line.start && JSON.stringify(next) !== JSON.stringify(this.line)) this.#earlier.push(this.line);
  }

  /**
   * @param {Line} line
   * @param {(answer: Answer) => Line | null} [correction] what to show instead, in view of the answer
   */
  async #load(line, correction = () => null) {
    const signal = this.#request.start();
    if (!line.moves.length || line.start !== this.line.start) this.fen = line.start;
    this.line = line;
    this.#announce(NO_ANSWER);
    try {
      const answer = await examine(line, signal);
      const corrected = correction(answer);
      await (corrected ? this.#load(corrected) : this.#announce(answer));
    } catch (error) {
      if (error instanceof Problem) this.#announce({ ...NO_ANSWER, problem: error });
      else if (!signal.aborted) throw error;
    }
  }

  /** @param {Answer} answer */
  #announce({ position, problem, checks }) {
    this.position = position;
    this.problem = problem;
    this.checks = checks;
    if (position) {
      this.fen = position.fen;
      this.line = { ...this.line, moves: position.played.map((move) => move.uci) };
    } else if (problem?.code === "invalid-fen") {
      this.fen = EMPTY_FEN;
    }
    this.#changes.dispatchEvent(new Event("change"));
  }
}

/** @type {(line: Line, signal: AbortSignal) => Promise<Answer>} */
async function examine(line, signal) {
  try {
    const position = await fetchPosition(line, signal);
    const { fen, turn: color, checkers } = position;
    const king = kingSquare(readFen(fen).placement, color);
    return { position, problem: null, checks: checkers.length ? [{ color, king, checkers }] : [] };
  } catch (problem) {
    if (!(problem instanceof Problem && CHECKABLE.includes(problem.code))) throw problem;
    return { position: null, problem, checks: await checksOfEachKing(line.start, signal) };
  }
}

/** @type {(fen: string, signal: AbortSignal) => Promise<Check[]>} */
async function checksOfEachKing(fen, signal) {
  const { placement } = readFen(fen);
  const kings = COLORS.map((color) => ({ color, king: kingSquare(placement, color) })).filter(({ king }) => king);
  const checks = await Promise.all(
    kings.map(async (each) => ({ ...each, checkers: await fetchCheckers(placement, each.color, signal) })),
  );
  return checks.filter(({ checkers }) => checkers.length);
}
