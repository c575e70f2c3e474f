import { button, byId } from "../../common/dom.js";
import { onLanguageChange } from "../../common/language.js";
import { localSan, numbered } from "../notation.js";

/** @import { Proof } from "../service.js" */

/** The moves of a mate under the board, to step through. */
export class Stepper {
  #chips = byId("mate-line", HTMLElement);
  #fen = "";
  /** @type {Proof | null} */
  #proof = null;
  /** How many moves of the line are on the board. */
  #step = 0;
  #onChoose;

  /** @param {(moves: string[]) => void} onChoose */
  constructor(onChoose) {
    this.#onChoose = onChoose;
    byId("mate-back", HTMLElement).addEventListener("click", () => this.#choose(this.#step - 1));
    byId("mate-forward", HTMLElement).addEventListener("click", () => this.#choose(this.#step + 1));
    onLanguageChange(() => this.#draw());
  }

  get moves() {
    return this.#proof?.line ?? [];
  }

  /**
   * @param {string} fen
   * @param {Proof | null} proof
   */
  show(fen, proof) {
    if (proof?.line === this.#proof?.line) return;
    this.#fen = fen;
    this.#proof = proof;
    this.#draw();
  }

  /** @param {string[]} played what is on the board, which may have left the line */
  mark(played) {
    const parting = played.findIndex((move, ply) => move !== this.moves[ply]);
    this.#step = parting < 0 ? played.length : parting;
    this.#markStep();
  }

  /** @param {number} step */
  #choose(step) {
    if (step >= 0 && step <= this.moves.length) this.#onChoose(this.moves.slice(0, step));
  }

  #draw() {
    const labels = numbered(this.#fen, this.#proof?.lineSan.map(localSan) ?? []);
    byId("mate-steps", HTMLElement).hidden = !labels.length;
    this.#chips.replaceChildren(
      ...labels.map((label, index) => button({ class: "chip" }, () => this.#choose(index + 1), label)),
    );
    this.#markStep();
  }

  #markStep() {
    const chips = [...this.#chips.querySelectorAll("button")];
    chips.forEach((chip, index) => chip.setAttribute("aria-current", String(index + 1 === this.#step)));
    this.#chips.scrollLeft = (chips[this.#step - 1]?.offsetLeft ?? 0) - this.#chips.clientWidth / 3;
    byId("mate-back", HTMLElement).setAttribute("aria-disabled", String(this.#step === 0));
    byId("mate-forward", HTMLElement).setAttribute("aria-disabled", String(this.#step === chips.length));
  }
}
