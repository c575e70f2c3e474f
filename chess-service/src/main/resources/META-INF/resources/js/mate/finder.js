import { focusOn, scrollToShow } from "../../common/page.js";
import { afterRedraw, redraw } from "../../common/redraw.js";
import { Latest } from "../../common/signals.js";
import { Task } from "../../common/task.js";
import { fetchSolution } from "../service.js";
import { texts } from "../texts.js";
import { narrow } from "./narrowing.js";

/** @import { MateFindings, PositionAnswer, SolutionAnswer, SolutionAttack } from "api/chess" */
/** @import { Line, Study } from "../study.js" */

/**
 * A question about one position, and all that has come of it.
 * @typedef {object} Inquiry
 * @property {Line} line
 * @property {PositionAnswer} position
 * @property {number} maxMoves
 * @property {"running" | "ended" | "stopped" | "failed"} phase
 * @property {MateFindings} [search]
 * @property {SolutionAnswer} [solution]
 * @property {Set<SolutionAttack>} unfolded the long play that the user has asked to see
 * @property {string[]} chosen the moves that were last chosen here, which a shorter line may since have replaced
 */

export const ANY_LENGTH = 200;

/** Finds the mate. The result stays for as long as the board is somewhere along it. */
export class MateFinder {
  maxMoves = ANY_LENGTH;
  /** @type {Inquiry | null} */
  inquiry = null;
  outcome = new Task();
  #study;
  #request = new Latest();
  /** @type {number | null} the length that was asked for while the position was still unanswered */
  #postponed = null;

  /** @param {Study} study */
  constructor(study) {
    this.#study = study;
    study.onChange(() => this.#follow());
  }

  /** The moves on the board, from the position that was searched. */
  get played() {
    return this.#study.line.moves.slice(this.inquiry?.line.moves.length);
  }

  async find(maxMoves = this.maxMoves) {
    const { line, position, isWaiting } = this.#study;
    this.close();
    scrollTo({ top: 0 });
    if (isWaiting) this.#postponed = maxMoves;
    // The verdict under the board says why there is no position.
    if (!position) return;
    this.inquiry = { line, position, maxMoves, phase: "ended", unfolded: new Set(), chosen: [] };
    focusOn("#mate", { preventScroll: true });
    if (position.legalMoves.length) await this.search();
  }

  search() {
    return this.#run(async (inquiry, signal) => {
      for await (const search of narrow(inquiry.position, inquiry.maxMoves, signal)) {
        inquiry.search = search;
        redraw();
      }
    });
  }

  findSolution() {
    return this.#run(async (inquiry, signal) => {
      const solution = await fetchSolution(inquiry.position, signal);
      if (solution.result !== "mate") return this.outcome.say("warning", () => texts().outOfTime);
      inquiry.solution = solution;
      focusOn("#tree", { preventScroll: true });
      scrollToShow("#mate");
      scrollToShow("#board");
    });
  }

  stop() {
    this.#request.abort();
    if (this.inquiry) this.inquiry.phase = "stopped";
    redraw();
  }

  close() {
    this.#request.abort();
    this.inquiry = null;
    this.#postponed = null;
    this.outcome.clear();
  }

  /** @param {string[]} moves from the position that was searched */
  goTo(moves) {
    if (!this.inquiry) return;
    this.inquiry.chosen = moves;
    this.#study.goTo([...this.inquiry.line.moves, ...moves]);
    scrollToShow("#board");
  }

  /** @param {SolutionAttack} attack */
  unfold(attack) {
    this.inquiry?.unfolded.add(attack);
    redraw();
  }

  /** @param {(inquiry: Inquiry, signal: AbortSignal) => Promise<void>} work */
  async #run(work) {
    const { inquiry } = this;
    if (!inquiry) return;
    const signal = this.#request.start();
    inquiry.phase = "running";
    this.outcome.clear();
    try {
      await work(inquiry, signal);
      inquiry.phase = "ended";
    } catch (error) {
      if (!signal.aborted) inquiry.phase = "failed";
      this.outcome.report(error);
    }
    redraw();
  }

  #follow() {
    if (this.#postponed && !this.#study.isWaiting) return void this.find(this.#postponed);
    if (!this.inquiry) return;
    const { line: asked, search, chosen } = this.inquiry;
    const { start, variant, moves } = this.#study.line;
    const isAfter = start === asked.start && variant === asked.variant && startsWith(moves, asked.moves);
    if (!isAfter || ![search?.line ?? [], chosen].some((path) => startsWith(path, this.played))) return this.close();
    this.inquiry.chosen = this.played;
    afterRedraw(scrollToStep);
  }
}

/** Only sideways: `scrollIntoView` would also move the page. */
function scrollToStep() {
  const steps = document.querySelector("#mate-line");
  const current = /** @type {HTMLElement | null} */ (document.querySelector("#mate-line [aria-current=true]"));
  steps?.scrollTo({ left: (current?.offsetLeft ?? 0) - steps.clientWidth / 3 });
}

/** @type {(moves: string[], beginning: string[]) => boolean} */
export const startsWith = (moves, beginning) => beginning.every((move, ply) => move === moves[ply]);
