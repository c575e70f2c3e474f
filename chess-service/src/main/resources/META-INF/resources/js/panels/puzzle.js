import { Latest } from "../../common/api.js";
import { byId } from "../../common/dom.js";
import { onLanguageChange } from "../../common/language.js";
import { Notice } from "../../common/notice.js";
import { keepForReload } from "../address.js";
import { sideToMove } from "../fen.js";
import { localSan } from "../notation.js";
import { fetchPosition, searchMate } from "../service.js";
import { problemTexts, texts } from "../texts.js";

/** @import { Finding } from "../games/report.js" */
/** @import { Mate } from "../service.js" */
/** @import { Study } from "../study.js" */

const BUDGET_MS = 5000;

/** A missed mate to solve on the board. The page defends, and accepts every move that mates as fast. */
export class Puzzle {
  #study;
  #card = byId("puzzle", HTMLElement);
  #task = byId("puzzle-task", HTMLElement);
  #notice = new Notice(byId("puzzle-notice", HTMLElement), problemTexts);
  #defence = new Latest();
  /** @type {Finding | null} */
  #missed = null;
  /** @type {Mate[]} the mate that is left before each of the solver's moves */
  #mates = [];

  /**
   * @param {Study} study
   * @param {(missed: Finding) => void} onGiveUp
   */
  constructor(study, onGiveUp) {
    this.#study = study;
    study.onChange(() => (study.line.start === this.#missed?.fen ? this.#defence.abort() : this.close()));
    byId("solution", HTMLElement).addEventListener("click", () => this.#missed && onGiveUp(this.#missed));
    onLanguageChange(() => this.#draw());
  }

  get active() {
    return this.#missed !== null;
  }

  get id() {
    return this.#missed?.id;
  }

  get solver() {
    return sideToMove(this.#study.line.start);
  }

  /** @param {Finding} missed */
  open(missed) {
    this.#missed = missed;
    this.#mates = [missed];
    keepForReload({ puzzle: missed });
    this.#study.show(missed.fen, missed.variant);
    this.#notice.say("info", () => texts().puzzleHelp);
    this.#draw();
    this.#task.focus({ preventScroll: true });
  }

  close() {
    if (!this.#missed) return;
    this.#defence.abort();
    this.#missed = null;
    keepForReload({ puzzle: null });
    this.#draw();
  }

  /** Goes back to the solver's last turn. */
  undo() {
    const { moves } = this.#study.line;
    this.#notice.say("info", () => texts().puzzleHelp);
    this.#study.goTo(moves.slice(0, moves.length % 2 ? -1 : -2));
  }

  /** @param {string} uci */
  async attempt(uci) {
    const { line, position } = this.#study;
    const mate = this.#mates[line.moves.length / 2];
    if (!mate.keys.includes(uci)) {
      const san = position?.legalMoves.find((move) => move.uci === uci)?.san ?? uci;
      this.#notice.say("warning", () => texts().wrongMove(localSan(san), mate.in));
    } else if (mate.in === 1) {
      this.#notice.say("good", () => texts().solved);
      await this.#study.play(uci);
    } else {
      await this.#defend(uci, mate).catch((error) => this.#notice.report(error));
    }
  }

  /**
   * The key and the reply reach the board together, so that it never rests on the defender's turn.
   * @param {string} key
   * @param {Mate} mate
   */
  async #defend(key, mate) {
    const { line } = this.#study;
    const signal = this.#defence.start();
    const { legalMoves } = await fetchPosition({ ...line, moves: [...line.moves, key] }, signal);
    // The best defence is known only against the main line. Every other loses as well.
    const reply = legalMoves.find(({ uci }) => key === mate.line[0] && uci === mate.line[1]) ?? legalMoves[0];
    const moves = [...line.moves, key, reply.uci];
    const rest = await searchMate({ ...line, moves }, mate.in - 1, BUDGET_MS, signal);
    if (rest.result !== "mate") {
      this.#notice.say("warning", () => texts().outOfTime);
      return;
    }
    this.#mates[moves.length / 2] = rest;
    this.#notice.say("good", () => texts().rightMove(localSan(reply.san), rest.in));
    await this.#study.goTo(moves);
  }

  #draw() {
    this.#card.hidden = !this.#missed;
    this.#task.textContent = this.#missed && texts().puzzleTask(this.solver, this.#missed.in);
  }
}
