import { PasteError, texts } from "./texts.js";

/** @import { Placement } from "./fen.js" */

/** @typedef {string | unknown[] | Map<string, unknown>} Value */

const FEN_LETTERS = "KQRBNPkqrbnp";
const ALPHABETS = new Map([
  ["ca", "RDTACPrdtacp"],
  ["en", FEN_LETTERS],
]);
/** A square, in a list, in the pieces, in a request body. */
const MAX_DEPTH = 3;
const CLOSERS = new Map([
  ["{", "}"],
  ["[", "]"],
  ["(", ")"],
]);

/**
 * Reads a `pieces` dictionary, bare or inside a request body. The letters are Catalan unless it says otherwise:
 * R is a king in one language and a rook in the other, so they are never guessed.
 * @param {string} text JSON, or Python as it is typed or printed
 * @returns {Placement}
 */
export function readDictionary(text) {
  const body = parse(text);
  const letters = String(body.get("letters") ?? "ca");
  body.delete("letters");
  const alphabet = ALPHABETS.get(letters);
  if (!alphabet) throw new PasteError(() => texts().unknownLetters);
  const pieces = body.get("pieces") ?? body;
  if (!(pieces instanceof Map)) throw notADictionary();

  /** @type {Placement} */
  const placement = new Map();
  for (const [letter, squares] of pieces) {
    const piece = FEN_LETTERS[[...alphabet].indexOf(letter)];
    if (!piece) throw new PasteError(() => texts().unknownPiece(letter, alphabet.slice(0, 6), letters === "ca"));
    for (const square of [squares].flat()) {
      if (typeof square !== "string") throw notADictionary();
      if (!/^[a-h][1-8]$/.test(square)) throw new PasteError(() => texts().notASquare(square));
      if (placement.has(square)) throw new PasteError(() => texts().squareTaken(square));
      placement.set(square, piece);
    }
  }
  return placement;
}

/**
 * Only brackets, colons and words carry meaning here. Quotes of any shape and commas merely separate them, and what
 * comes before the first brace, such as `peces =`, is skipped.
 * @param {string} text
 */
function parse(text) {
  const code = text.normalize("NFKC").replace(/#.*|\p{Cf}/gu, "");
  /** @type {string[]} */
  const tokens = code.match(/[{}[\]():]|[^{}[\]():\s,;`\p{Quotation_Mark}\p{M}′]+/gu) ?? [];
  const rest = tokens.slice(tokens.indexOf("{")).reverse();
  const value = takeValue(rest, 0);
  if (!(value instanceof Map)) throw notADictionary();
  if (rest.some((token) => token !== ")")) throw new PasteError(() => texts().afterDictionary);
  return value;
}

/**
 * @param {string[]} tokens the next one last
 * @param {number} depth
 * @returns {Value} a list also for a tuple or a set
 */
function takeValue(tokens, depth) {
  const token = tokens.pop();
  if (!token || depth > MAX_DEPTH || ":}])".includes(token)) throw notADictionary();
  const closer = CLOSERS.get(token);
  if (!closer) return token;

  const items = [];
  const entries = new Map();
  while (tokens.at(-1) !== closer) {
    const item = takeValue(tokens, depth + 1);
    if (tokens.at(-1) === ":" && typeof item === "string") {
      if (entries.has(item)) throw new PasteError(() => texts().repeatedKey(item));
      tokens.pop();
      entries.set(item, takeValue(tokens, depth + 1));
    } else {
      items.push(item);
    }
  }
  tokens.pop();
  if (entries.size && items.length) throw notADictionary();
  return entries.size ? entries : items;
}

function notADictionary() {
  return new PasteError(() => texts().notADictionary);
}
