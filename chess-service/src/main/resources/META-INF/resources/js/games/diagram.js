import { svgElement } from "../../common/dom.js";
import { pieceName } from "../board/piece.js";
import { colorOf, FILES, RANKS, readFen, roleOf } from "../fen.js";

/**
 * A board for paper: White at the bottom as in books, and no arrows to give the answer away.
 * @param {string} fen
 */
export function drawDiagram(fen) {
  const pieces = [...readFen(fen).placement];
  const darkSquares = RANKS.flatMap((_, y) => FILES.map((_, x) => ((x + y) % 2 ? `M${x} ${y}h1v1h-1z` : "")));
  const description = pieces.map(([square, piece]) => `${pieceName(piece)} ${square}`).join(", ");
  return svgElement(
    "svg",
    { class: "diagram", viewBox: "-0.45 -0.05 8.5 8.5", role: "img", "aria-label": description },
    svgElement("path", { class: "dark-squares", d: darkSquares.join("") }),
    svgElement("rect", { class: "edge", width: 8, height: 8 }),
    ...FILES.map((file, x) => svgElement("text", { x: x + 0.5, y: 8.36 }, file)),
    ...RANKS.map((rank, y) => svgElement("text", { x: -0.25, y: y + 0.6 }, rank)),
    ...pieces.map(([[file, rank], piece]) =>
      svgElement("use", {
        class: colorOf(piece),
        href: `pieces.svg#${roleOf(piece)}`,
        x: FILES.indexOf(file),
        y: RANKS.indexOf(rank),
        width: 1,
        height: 1,
      }),
    ),
  );
}
