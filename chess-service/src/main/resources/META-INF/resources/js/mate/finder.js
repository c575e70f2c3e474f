import { Latest } from "../../common/api.js";
import { byId } from "../../common/dom.js";
import { onLanguageChange } from "../../common/language.js";
import { Notice } from "../../common/notice.js";
import { localSan } from "../notation.js";
import { fetchSolution } from "../service.js";
import { problemTexts, texts } from "../texts.js";
import { narrow } from "./narrowing.js";
import { SolutionTree } from "./solution-tree.js";
import { Stepper } from "./stepper.js";

/** @import { Color, Line, MateSearch, Position, Solution } from "../service.js" */
/** @import { Study } from "../study.js" */

/** The longest mate whose whole solution the service gives. */
const SHORT_MATE = 4;

/** Finds the mate and shows it. The result stays for as long as the board is somewhere along it. */
export class MateFinder {
  #study;
  #request = new Latest();
  #card = byId("mate", HTMLElement);
  #notice = new Notice(byId("mate-notice", HTMLElement), problemTexts);
  #failure = new Notice(byId("mate-failure", HTMLElement), problemTexts);
  #progress = byId("mate-progress", HTMLProgressElement);
  #whole = byId("whole-solution", HTMLElement);
  #again = byId("mate-again", HTMLElement);
  #tree = byId("tree", HTMLElement);
  #stepper = new Stepper((moves) => this.#goTo(moves));
  /** @type {{line: Line, position: Position, maxMoves: number} | null} */
  #question = null;
  /** @type {MateSearch | null} */
  #search = null;
  /** @type {Solution | null} */
  #solution = null;
  /** @type {string[]} the moves that were last chosen here, which a shorter line may since have replaced */
  #chosen = [];

  /** @param {Study} study */
  constructor(study) {
    this.#study = study;
    byId("mate-form", HTMLElement).addEventListener("submit", (event) => {
      event.preventDefault();
      this.find(Number(byId("max-moves", HTMLSelectElement).value));
    });
    byId("mate-stop", HTMLElement).addEventListener("click", () => this.#stop());
    byId("mate-close", HTMLElement).addEventListener("click", () => this.close());
    this.#again.addEventListener("click", () => this.#run());
    this.#whole.addEventListener("click", () => this.#showSolution());
    study.onChange(() => this.#follow());
    onLanguageChange(() => this.#drawTree());
  }

  /** @param {number} maxMoves */
  async find(maxMoves) {
    const { line, position } = this.#study;
    this.close();
    scrollTo({ top: 0 });
    // The verdict under the board says why there is no position.
    if (!position) return;
    this.#question = { line, position, maxMoves };
    this.#card.hidden = false;
    this.#card.focus({ preventScroll: true });
    await this.#run();
  }

  close() {
    this.#request.abort();
    this.#question = this.#search = this.#solution = null;
    this.#chosen = [];
    this.#card.hidden = this.#whole.hidden = true;
    this.#notice.clear();
    this.#stepper.show("", null);
    this.#drawTree();
  }

  async #run() {
    if (!this.#question) return;
    const { line, position, maxMoves } = this.#question;
    this.#notice.say("info", () => texts().searching);
    const finished = await this.#busy(async (signal) => {
      for await (const search of narrow(line, maxMoves, signal)) {
        this.#search = search;
        this.#stepper.show(position.fen, search);
        this.#follow();
        this.#present(() => (mateWithin(search) ? texts().seekingShorter : texts().seekingLonger));
      }
    });
    if (finished) this.#present(() => texts().outOfTime);
  }

  #stop() {
    this.#request.abort();
    this.#setRunning(false);
    this.#present(() => texts().stopped);
  }

  async #showSolution() {
    const line = this.#question?.line;
    if (!line) return;
    await this.#busy(async (signal) => {
      const solution = await fetchSolution(line, signal);
      if (solution.result !== "mate") return this.#failure.say("warning", () => texts().outOfTime);
      this.#solution = solution;
      this.#drawTree();
      this.#tree.focus({ preventScroll: true });
      this.#card.scrollIntoView({ block: "nearest" });
      showBoard();
    });
    this.#offerSolution();
  }

  /**
   * @param {(signal: AbortSignal) => Promise<void>} work
   * @returns {Promise<boolean>} whether it came to its end
   */
  async #busy(work) {
    const signal = this.#request.start();
    this.#failure.clear();
    this.#progress.removeAttribute("value");
    this.#setRunning(true);
    try {
      await work(signal);
      this.#setRunning(false);
      return true;
    } catch (error) {
      this.#failure.report(error);
      if (signal.aborted) return false;
      this.#setRunning(false);
      this.#present(() => "");
      this.#again.hidden = this.#search?.result === "mate";
      return false;
    }
  }

  /** @param {boolean} running */
  #setRunning(running) {
    const row = byId("mate-running", HTMLElement);
    // A button that is hidden would take the keyboard focus with it.
    if (this.#card.contains(document.activeElement) && document.activeElement !== this.#tree) {
      this.#card.focus({ preventScroll: true });
    }
    row.hidden = !running;
    this.#again.hidden = this.#whole.hidden = true;
  }

  /** @param {() => string} unsettled what to add where the question is still open */
  #present(unsettled) {
    const search = this.#search;
    const turn = this.#question?.position.turn ?? "white";
    const proved = search && mateWithin(search);
    const open = !search || search.result === "unknown";
    const sentences = () => [...(search ? findings(search, turn) : []), open ? unsettled() : ""].join(" ").trim();
    if (sentences()) this.#notice.say(proved ? "good" : "info", sentences);
    else this.#notice.clear();
    // The bar fills as the two bounds close in on each other.
    if (search && proved) this.#progress.value = (search.noMateWithin + 1) / proved;
    this.#offerSolution();
  }

  #offerSolution() {
    this.#whole.hidden = !(this.#search?.result === "mate" && this.#search.in <= SHORT_MATE && !this.#solution);
  }

  /** @param {string[]} moves from the position that was searched */
  #goTo(moves) {
    this.#chosen = moves;
    showBoard();
    this.#study.goTo([...(this.#question?.line.moves ?? []), ...moves]);
  }

  #follow() {
    if (!this.#question) return;
    const { start, variant, moves: before } = this.#question.line;
    const { line } = this.#study;
    const played = line.moves.slice(before.length);
    const isAlong = (/** @type {string[]} */ path) => startsWith([...before, ...path], line.moves);
    const sameStart = line.start === start && line.variant === variant && startsWith(line.moves, before);
    if (!sameStart || ![this.#stepper.moves, this.#chosen].some(isAlong)) return this.close();
    this.#chosen = played;
    this.#stepper.mark(played);
    for (const move of this.#tree.querySelectorAll("[aria-current]")) {
      if (move.getAttribute("data-path") !== played.join()) move.removeAttribute("aria-current");
    }
  }

  #drawTree() {
    const tree = this.#question && new SolutionTree(this.#question.position.fen, (moves) => this.#goTo(moves));
    this.#tree.hidden = !this.#solution;
    this.#tree.replaceChildren(...(tree && this.#solution ? tree.draw(this.#solution) : []));
  }
}

function showBoard() {
  byId("board", HTMLElement).scrollIntoView({ block: "nearest" });
}

/** @type {(search: MateSearch) => number | undefined} */
const mateWithin = (search) => (search.result === "mate" ? search.in : search.mateWithin);

/** @type {(moves: string[], beginning: string[]) => boolean} */
const startsWith = (moves, beginning) => beginning.every((move, ply) => move === moves[ply]);

/** @type {(search: MateSearch, turn: Color) => string[]} */
function findings(search, turn) {
  if (search.result === "mate") return [texts().mateFound(turn, search.in, search.keysSan.map(localSan))];
  if (search.result === "none") return [texts().noMate(turn, search.noMateWithin)];
  return [
    ...(search.mateWithin ? [texts().mateWithin(turn, search.mateWithin, localSan(search.lineSan[0]))] : []),
    ...(search.noMateWithin ? [texts().noMateWithin(search.noMateWithin)] : []),
  ];
}
