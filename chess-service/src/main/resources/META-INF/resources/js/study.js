import { Latest, Problem } from "../common/api.js";
import { fetchPosition } from "./service.js";

/** @import { Position } from "./service.js" */

/** The position on the board: where it started, the moves played since, and what the service says about it. */
export class Study {
  start = "";
  /** @type {string[]} in UCI */
  moves = [];
  /** What to draw, even when it cannot be played. */
  fen = "";
  /** @type {Position | null} */
  position = null;
  /** @type {Problem | null} */
  problem = null;

  #request = new Latest();
  #changes = new EventTarget();

  get waiting() {
    return !this.position && !this.problem;
  }

  /** @param {() => void} listener called when the position is replaced, and again when the service has answered */
  onChange(listener) {
    this.#changes.addEventListener("change", listener);
  }

  /**
   * @param {string} start
   * @param {string[]} [moves]
   */
  async show(start, moves = []) {
    const signal = this.#request.start();
    if (!moves.length || start !== this.start) this.fen = start;
    this.start = start;
    this.moves = moves;
    this.#announce(null, null);
    try {
      const position = await fetchPosition(start, moves, signal);
      this.moves = position.played.map((move) => move.uci);
      if (moves.length) this.fen = position.fen;
      this.#announce(position, null);
    } catch (error) {
      if (error instanceof Problem) this.#announce(null, error);
      else if (!signal.aborted) throw error;
    }
  }

  /** @param {string} uci */
  async play(uci) {
    if (this.position) await this.show(this.start, [...this.moves, uci]);
  }

  async undo() {
    if (this.moves.length) await this.show(this.start, this.moves.slice(0, -1));
  }

  /**
   * @param {Position | null} position
   * @param {Problem | null} problem
   */
  #announce(position, problem) {
    this.position = position;
    this.problem = problem;
    this.#changes.dispatchEvent(new Event("change"));
  }
}
