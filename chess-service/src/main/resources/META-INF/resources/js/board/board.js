import { byId } from "../../common/dom.js";
import { onLanguageChange } from "../../common/language.js";
import { readFen } from "../fen.js";
import { diagramUrl } from "../service.js";
import { arrowsOf } from "./arrows.js";
import { Grid } from "./grid.js";
import { ERASER, Palette } from "./palette.js";
import { choosePromotion } from "./promotion.js";

/** @import { Move } from "../service.js" */
/** @import { Study } from "../study.js" */

/** Shows the study, and turns gestures into legal moves or, while editing, into any change of the pieces. */
export class Board {
  #study;
  #onMove;
  #editing = false;
  #flipped = false;
  /** @type {string | null} */
  #selected = null;
  #palette = new Palette((square, piece) => this.#edit({ [square]: piece }));
  #grid = new Grid({
    tap: (square) => this.#tap(square),
    select: (square) => this.#select(square),
    drop: (from, to) => this.#move(from, to),
    erase: (square) => this.#editing && this.#edit({ [square]: undefined }),
  });

  /**
   * @param {Study} study
   * @param {(uci: string) => void} onMove
   */
  constructor(study, onMove) {
    this.#study = study;
    this.#onMove = onMove;
    study.onChange(() => (study.waiting ? this.#select(null) : this.#draw()));
    onLanguageChange(() => this.#draw());
    byId("flip", HTMLElement).addEventListener("click", () => this.setFlipped(!this.#flipped));
    addEventListener("keydown", ({ key }) => {
      if (key !== "Escape") return;
      this.#palette.hold(null);
      this.#select(null);
    });
  }

  /** @param {boolean} editing */
  setEditing(editing) {
    this.#editing = editing;
    this.#select(null);
  }

  /** @param {boolean} flipped */
  setFlipped(flipped) {
    this.#flipped = flipped;
    this.#draw();
  }

  get #placement() {
    return readFen(this.#study.fen).placement;
  }

  get #movable() {
    return this.#editing
      ? [...this.#placement.keys()]
      : (this.#study.position?.legalMoves ?? []).map(({ from }) => from);
  }

  /** @param {string | null} from */
  #movesFrom(from) {
    return this.#editing ? [] : (this.#study.position?.legalMoves ?? []).filter((move) => move.from === from);
  }

  /** @param {string} square */
  #tap(square) {
    const { held } = this.#palette;
    const from = this.#selected;
    if (held) {
      const removes = held === ERASER || held === this.#placement.get(square);
      this.#edit({ [square]: removes ? undefined : held });
    } else if (from === square) {
      this.#select(null);
    } else if (from && (this.#editing || reaching(this.#movesFrom(from), square).length)) {
      this.#move(from, square);
    } else {
      this.#select(this.#movable.includes(square) ? square : null);
    }
  }

  /** @param {string | null} square */
  #select(square) {
    this.#selected = square;
    if (square || !this.#editing) this.#palette.hold(null);
    this.#draw();
  }

  /**
   * @param {string} from
   * @param {string | null} to null when off the board
   */
  async #move(from, to) {
    this.#select(null);
    if (from === to) return;
    if (this.#editing) {
      this.#edit({ [from]: undefined, ...(to && { [to]: this.#placement.get(from) }) });
      return;
    }
    const { position } = this.#study;
    const moves = reaching(this.#movesFrom(from), to);
    const move = position && moves[0]?.promotion ? await choosePromotion(position.turn, moves) : moves[0];
    if (move) this.#onMove(move.uci);
  }

  /** @param {Record<string, string | undefined>} changes the new content of each square */
  #edit(changes) {
    const setup = readFen(this.#study.fen);
    for (const [square, piece] of Object.entries(changes)) {
      if (piece) setup.placement.set(square, piece);
      else setup.placement.delete(square);
    }
    this.#study.arrange(setup);
  }

  #draw() {
    const { position, checks } = this.#study;
    this.#grid.draw({
      placement: this.#placement,
      flipped: this.#flipped,
      selected: this.#selected,
      marks: {
        movable: this.#movable,
        target: this.#movesFrom(this.#selected).flatMap(({ to, uci }) => [to, uci.slice(2, 4)]),
        last: position?.played.at(-1)?.uci.match(/[a-h][1-8]/g) ?? [],
        checked: checks.map(({ king }) => king),
        pinned: position?.pins.map(({ pinned }) => pinned) ?? [],
      },
      arrows: arrowsOf(this.#study),
    });
    this.#palette.draw(this.#editing);
    const diagram = byId("diagram", HTMLAnchorElement);
    if (position) diagram.href = diagramUrl(position, this.#flipped);
    diagram.hidden = this.#study.problem !== null;
  }
}

/**
 * In Chess960 a king may step to the square where castling would also leave it. The step wins, and castling is still
 * there as its UCI spells it: by moving the king onto the rook.
 * @param {Move[]} moves
 * @param {string | null} square
 */
function reaching(moves, square) {
  const spelled = moves.filter(({ uci }) => uci.slice(2, 4) === square);
  return spelled.length ? spelled : moves.filter(({ to }) => to === square);
}
