import { button, byId } from "../../common/dom.js";
import { colorOf, roleOf } from "../fen.js";
import { texts } from "../texts.js";
import { makeDraggable } from "./dragging.js";
import { drawPiece, pieceName } from "./piece.js";

export const ERASER = "×";

/** Spare pieces and an eraser. One can be dragged to a square, or held and then put on any number of squares. */
export class Palette {
  /** @type {string | null} a FEN letter or ERASER */
  held = null;
  #root = byId("palette", HTMLElement);
  #buttons;

  /** @param {(square: string, piece: string) => void} onDrop */
  constructor(onDrop) {
    this.#buttons = [..."KQRBNPkqrbnp"].map((piece) => {
      const node = this.#button(piece, "spare movable", drawPiece(colorOf(piece), roleOf(piece)));
      makeDraggable(
        node,
        () => this.hold(null),
        (square) => square && onDrop(square, piece),
      );
      return node;
    });
    this.#buttons.push(this.#button(ERASER, "spare eraser", ERASER));
    this.#root.append(...this.#buttons);
  }

  /** @param {boolean} visible */
  draw(visible) {
    this.#root.hidden = !visible;
    for (const node of this.#buttons) {
      node.setAttribute("aria-label", node.value === ERASER ? texts().eraser : pieceName(node.value));
    }
  }

  /** @param {string | null} tool */
  hold(tool) {
    this.held = tool;
    for (const node of this.#buttons) node.setAttribute("aria-pressed", String(node.value === tool));
  }

  /**
   * @param {string} tool
   * @param {string} classes
   * @param {Node | string} face
   */
  #button(tool, classes, face) {
    const toggle = () => this.hold(this.held === tool ? null : tool);
    return button({ class: classes, value: tool, "aria-pressed": false }, toggle, face);
  }
}
