import { texts } from "./texts.js";

/** @import { Placement } from "./fen.js" */

const FEN_LETTERS = "KQRBNPkqrbnp";
const ALPHABETS = new Map([
  ["ca", "RDTACPrdtacp"],
  ["en", FEN_LETTERS],
]);

export class DictionaryError extends Error {
  /** @param {() => string} text in the language of the moment */
  constructor(text) {
    super(text());
    this.text = text;
  }
}

/**
 * Reads a `pieces` dictionary, bare or inside a request body. The letters are Catalan unless it says otherwise:
 * R is a king in one language and a rook in the other, so they are never guessed.
 * @param {string} text
 * @returns {Placement}
 */
export function readDictionary(text) {
  const { letters = "ca", ...rest } = parse(text);
  const alphabet = ALPHABETS.get(letters);
  if (!alphabet) throw new DictionaryError(() => texts().unknownLetters);

  /** @type {Placement} */
  const placement = new Map();
  for (const [letter, squares] of Object.entries(rest.pieces ?? rest)) {
    const piece = FEN_LETTERS[[...alphabet].indexOf(letter)];
    if (!piece) throw new DictionaryError(() => texts().unknownPiece(letter, alphabet.slice(0, 6), letters === "ca"));
    if (!Array.isArray(squares)) throw new DictionaryError(() => texts().notADictionary);
    for (const square of squares) {
      if (!isSquare(square)) throw new DictionaryError(() => texts().notASquare(JSON.stringify(square)));
      if (placement.has(square)) throw new DictionaryError(() => texts().squareTaken(square));
      placement.set(square, piece);
    }
  }
  return placement;
}

/** @param {string} text JSON, or a dictionary as Python prints it */
function parse(text) {
  try {
    return JSON.parse(text.replaceAll("'", '"'));
  } catch {
    throw new DictionaryError(() => texts().notADictionary);
  }
}

/** @param {unknown} value */
function isSquare(value) {
  return typeof value === "string" && /^[a-h][1-8]$/.test(value);
}
