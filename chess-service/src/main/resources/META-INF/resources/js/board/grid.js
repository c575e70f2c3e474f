import { button, byId, element } from "../../common/dom.js";
import { colorOf, FILES, RANKS, roleOf } from "../fen.js";
import { texts } from "../texts.js";
import { drawArrow } from "./arrows.js";
import { makeDraggable } from "./dragging.js";
import { drawPiece, pieceName } from "./piece.js";

/** @import { Placement } from "../fen.js" */
/** @import { Arrow } from "./arrows.js" */

/**
 * @typedef {object} Gestures
 * @property {(square: string) => void} tap also Enter and Space
 * @property {(square: string) => void} select by lifting a piece
 * @property {(from: string, to: string | null) => void} drop
 * @property {(square: string) => void} erase
 */

/**
 * @typedef {object} Picture
 * @property {Placement} placement
 * @property {boolean} flipped
 * @property {string | null} selected
 * @property {Record<"movable" | "target" | "last" | "checked" | "pinned", string[]>} marks squares, by CSS class
 * @property {Arrow[]} arrows
 */

/** @type {Record<string, [number, number] | undefined>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const SPOKEN_MARKS = /** @type {const} */ (["target", "checked", "pinned"]);

/** The 64 squares, as an ARIA grid with a single tab stop. It draws and reports gestures, and knows no rules. */
export class Grid {
  #root = byId("board", HTMLElement);
  #arrows = byId("arrows", SVGSVGElement);
  #gestures;
  /** @type {Map<string, HTMLButtonElement>} */
  #squares = new Map();
  /** @type {boolean | null} */
  #flipped = null;

  /** @param {Gestures} gestures */
  constructor(gestures) {
    this.#gestures = gestures;
  }

  /** @param {Picture} picture */
  draw({ placement, flipped, selected, marks, arrows }) {
    if (flipped !== this.#flipped) this.#layOut(flipped);
    for (const [square, node] of this.#squares) {
      const piece = placement.get(square);
      const remarks = SPOKEN_MARKS.filter((mark) => marks[mark].includes(square)).map((mark) => texts().marks[mark]);
      node.setAttribute("aria-label", [square, ...(piece ? [pieceName(piece)] : []), ...remarks].join(", "));
      node.setAttribute("aria-pressed", String(square === selected));
      for (const [mark, squares] of Object.entries(marks)) node.classList.toggle(mark, squares.includes(square));
      if (piece !== node.dataset.piece) put(node, piece);
    }
    this.#arrows.replaceChildren(...arrows.map((arrow) => drawArrow(arrow, flipped)));
  }

  /** @param {boolean} flipped */
  #layOut(flipped) {
    this.#flipped = flipped;
    const [files, ranks] = [FILES, RANKS].map((names) => (flipped ? names.toReversed() : names));
    const rows = ranks.map((rank) => files.map((file) => file + rank));
    const cells = rows.map((squares, row) =>
      squares.map((_, column) => element("div", { role: "gridcell" }, this.#square(rows, row, column))),
    );
    this.#root.replaceChildren(...cells.map((row) => element("div", { role: "row" }, ...row)));
  }

  /**
   * @param {string[][]} rows the squares as they are seen
   * @param {number} row
   * @param {number} column
   */
  #square(rows, row, column) {
    const square = rows[row][column];
    const { tap, select, drop, erase } = this.#gestures;
    const attributes = {
      class: (row + column) % 2 ? "square dark" : "square",
      tabindex: row === 7 && column === 0 ? 0 : -1,
      "data-square": square,
      "data-rank": column === 0 ? square[1] : null,
      "data-file": row === 7 ? square[0] : null,
    };
    const node = button(attributes, () => tap(square));
    makeDraggable(
      node,
      () => select(square),
      (to) => drop(square, to),
    );
    node.addEventListener("focus", () => {
      for (const other of this.#squares.values()) other.tabIndex = other === node ? 0 : -1;
    });
    node.addEventListener("keydown", (event) => {
      const step = STEPS[event.key];
      if (step) this.#squares.get(rows[row + step[0]]?.[column + step[1]])?.focus();
      else if (event.key === "Delete" || event.key === "Backspace") erase(square);
      else return;
      event.preventDefault();
    });
    this.#squares.set(square, node);
    return node;
  }
}

/** @type {(node: HTMLElement, piece: string | undefined) => void} */
function put(node, piece) {
  if (piece) {
    node.dataset.piece = piece;
    node.replaceChildren(drawPiece(colorOf(piece), roleOf(piece)));
  } else {
    delete node.dataset.piece;
    node.replaceChildren();
  }
}
