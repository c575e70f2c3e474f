import { svgElement } from "../../common/dom.js";
import { FILES, kingSquare, RANKS, readFen, sideToMove } from "../fen.js";

/** @import { Study } from "../study.js" */

/** @typedef {{kind: string, from: string, to: string}} Arrow */

// In squares. An arrow stops short of both centres, to leave the pieces readable.
const TAIL_GAP = 0.34;
const TIP_GAP = 0.14;
const KING_GAP = 0.42;
const HEAD_LENGTH = 0.28;
const HEAD_HALF_WIDTH = 0.18;

/** @type {(study: Study) => Arrow[]} */
export function arrowsOf({ fen, position, checks }) {
  const { pins = [], legalMoves = [] } = position ?? {};
  const mover = kingSquare(readFen(fen).placement, sideToMove(fen));
  return [
    ...pins.map(({ by }) => ({ kind: "pin", from: by, to: mover })),
    ...checks.flatMap(({ king, checkers }) => checkers.map((from) => ({ kind: "check", from, to: king }))),
    ...legalMoves.flatMap(({ escape, from, to }) => (escape ? [{ kind: escape, from, to }] : [])),
  ];
}

/**
 * @param {Arrow} arrow
 * @param {boolean} flipped
 */
export function drawArrow({ kind, from, to }, flipped) {
  const [x, y] = centre(from, flipped);
  const [toX, toY] = centre(to, flipped);
  const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  const tip = Math.hypot(toX - x, toY - y) - (kind === "check" ? KING_GAP : TIP_GAP);
  const neck = tip - HEAD_LENGTH;
  const arrow = svgElement("g", { class: kind, transform: `translate(${x} ${y}) rotate(${degrees})` });
  arrow.append(svgElement("line", { x1: TAIL_GAP, x2: neck }));
  if (kind !== "pin") {
    arrow.append(svgElement("polygon", { points: `${tip},0 ${neck},${HEAD_HALF_WIDTH} ${neck},${-HEAD_HALF_WIDTH}` }));
  }
  return arrow;
}

/** @type {(square: string, flipped: boolean) => number[]} */
function centre(square, flipped) {
  return [FILES.indexOf(square[0]), RANKS.indexOf(square[1])].map((index) => (flipped ? 7 - index : index) + 0.5);
}
