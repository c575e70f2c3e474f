import { readFen } from "./fen.js";
import { texts } from "./texts.js";

/**
 * The page asks for English SAN and changes the letters itself, so that switching language repeats no search.
 * @param {string} san
 */
export function localSan(san) {
  return san.replace(/[KQRBN]/g, (letter) => texts().sanLetters["KQRBN".indexOf(letter)]);
}

/**
 * Numbers moves as a score sheet does: "7…Kh8", "8.Rf8#".
 * @param {string} fen the position before the first move
 * @param {string[]} sans
 */
export function numbered(fen, sans) {
  const { turn, moveNumber } = readFen(fen);
  return sans.map((san, index) => {
    const ply = index + (turn === "b" ? 1 : 0);
    if (ply % 2 === 0) return `${moveNumber + ply / 2}.${san}`;
    return index === 0 ? `${moveNumber}…${san}` : san;
  });
}
