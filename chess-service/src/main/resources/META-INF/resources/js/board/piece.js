import { svgElement } from "../../common/dom.js";
import { colorOf, roleOf } from "../fen.js";
import { texts } from "../texts.js";

/** @import { Color, Role } from "../service.js" */

/** @type {(color: Color, role: Role) => SVGSVGElement} */
export const drawPiece = (color, role) =>
  svgElement(
    "svg",
    { class: `piece ${color}`, "aria-hidden": true },
    svgElement("use", { href: `pieces.svg#${role}` }),
  );

/** @type {(piece: string) => string} */
export const pieceName = (piece) => texts().piece(colorOf(piece), roleOf(piece));
