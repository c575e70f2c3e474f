import { Latest } from "../../common/api.js";
import { button, byId } from "../../common/dom.js";
import { onLanguageChange } from "../../common/language.js";
import { Notice } from "../../common/notice.js";
import { localSan, numbered } from "../notation.js";
import { searchMate } from "../service.js";
import { problemTexts, texts } from "../texts.js";

/** @import { Mate, Position } from "../service.js" */
/** @import { Study } from "../study.js" */

/** Finds the mate and steps through it. The line stays for as long as the board is somewhere along it. */
export class MateFinder {
  #study;
  #search = new Latest();
  #notice = new Notice(byId("mate-notice", HTMLElement), problemTexts);
  #progress = byId("mate-progress", HTMLElement);
  #line = byId("mate-line", HTMLElement);
  /** @type {{mate: Mate, fen: string, start: string, before: string[]} | null} */
  #found = null;

  /** @param {Study} study */
  constructor(study) {
    this.#study = study;
    byId("mate-form", HTMLElement).addEventListener("submit", (event) => {
      event.preventDefault();
      this.find(Number(byId("max-moves", HTMLSelectElement).value));
    });
    byId("mate-back", HTMLElement).addEventListener("click", () => this.#goTo(this.#step - 1));
    byId("mate-forward", HTMLElement).addEventListener("click", () => this.#goTo(this.#step + 1));
    study.onChange(() => (this.#onLine ? this.#markStep() : this.#forget()));
    onLanguageChange(() => this.#drawLine());
  }

  /** @param {number} maxMoves */
  async find(maxMoves) {
    const { position, problem } = this.#study;
    this.#forget();
    if (problem) this.#notice.report(problem);
    if (!position) return;
    const signal = this.#search.start();
    this.#progress.hidden = false;
    try {
      const search = await searchMate(position.fen, maxMoves, signal);
      if (search.result === "mate") this.#present(search, position);
      else if (search.result === "none") this.#notice.say("info", () => texts().noMate(position.turn, maxMoves));
      else this.#notice.say("warning", () => texts().outOfTime(search.noMateWithin));
    } catch (error) {
      this.#notice.report(error);
    } finally {
      if (!signal.aborted) this.#progress.hidden = true;
    }
  }

  /** How many moves of the line are on the board. */
  get #step() {
    return this.#study.moves.length - (this.#found?.before.length ?? 0);
  }

  get #onLine() {
    if (this.#found?.start !== this.#study.start || this.#step < 0) return false;
    const path = [...this.#found.before, ...this.#found.mate.line];
    return this.#study.moves.every((move, index) => move === path[index]);
  }

  /**
   * @param {Mate} mate
   * @param {Position} position
   */
  #present(mate, { fen, turn }) {
    this.#found = { mate, fen, start: this.#study.start, before: this.#study.moves };
    this.#notice.say("good", () => texts().mateFound(turn, mate.in, mate.keysSan.map(localSan)));
    this.#drawLine();
    byId("mate-forward", HTMLElement).focus();
  }

  #forget() {
    this.#search.abort();
    this.#found = null;
    this.#progress.hidden = true;
    this.#notice.clear();
    this.#drawLine();
  }

  /** @param {number} step */
  #goTo(step) {
    if (!this.#found || step < 0 || step > this.#found.mate.line.length) return;
    const { start, before, mate } = this.#found;
    this.#study.show(start, [...before, ...mate.line.slice(0, step)]);
  }

  #drawLine() {
    const labels = this.#found ? numbered(this.#found.fen, this.#found.mate.lineSan.map(localSan)) : [];
    byId("mate-steps", HTMLElement).hidden = !this.#found;
    this.#line.replaceChildren(
      ...labels.map((label, index) => button({ class: "chip" }, () => this.#goTo(index + 1), label)),
    );
    this.#markStep();
  }

  #markStep() {
    const moves = [...this.#line.children];
    moves.forEach((move, index) => move.setAttribute("aria-current", String(index + 1 === this.#step)));
    byId("mate-back", HTMLElement).setAttribute("aria-disabled", String(this.#step === 0));
    byId("mate-forward", HTMLElement).setAttribute("aria-disabled", String(this.#step === moves.length));
  }
}
