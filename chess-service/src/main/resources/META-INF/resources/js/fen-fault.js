import { fenFields, roleOf } from "./fen.js";
import { texts } from "./texts.js";

/**
 * Says what is wrong with a FEN that the service could not read.
 * @param {string} fen
 */
export function fenFault(fen) {
  const { faults } = texts();
  const [rows, turn = "", ...rest] = fenFields(fen);
  const ranks = rows.split("/");
  if (ranks.length === 1) return faults.notAFen;
  for (const [index, rank] of ranks.slice(0, 8).entries()) {
    const symbols = [...rank];
    const stranger = symbols.find((symbol) => !roleOf(symbol) && !/[1-9]/.test(symbol));
    if (stranger) return faults.letter(8 - index, stranger);
    const squares = symbols.reduce((sum, symbol) => sum + (Number(symbol) || 1), 0);
    if (squares !== 8) return faults.squares(8 - index, squares);
  }
  if (ranks.length !== 8) return faults.ranks(ranks.length);
  return /^[wb]$/i.test(turn) ? faults.ending(rest.join(" ")) : faults.turn;
}
