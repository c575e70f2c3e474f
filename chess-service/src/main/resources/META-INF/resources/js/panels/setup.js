import { byId } from "../../common/dom.js";
import { EMPTY_FEN, mayCastle, readFen, START_FEN, writeFen } from "../fen.js";

/** @import { Study } from "../study.js" */

/**
 * The parts of a position that are not pieces: the side to move, the castling rights, and the rules for those.
 * @param {Study} study
 */
export function startSetup(study) {
  const turns = [...byId("turn", HTMLElement).querySelectorAll("input")];
  const rights = [...byId("castling", HTMLElement).querySelectorAll("input")];
  const variant = byId("variant", HTMLSelectElement);

  function apply() {
    const { placement, castling } = readFen(study.fen);
    // Chess960 names some rights by the rook's file, and those have no box.
    const withoutBox = castling.replace(/[KQkq-]/g, "");
    study.show(writeFen({ placement, turn: ticked(turns), castling: ticked(rights) + withoutBox }), study.line.variant);
  }

  for (const input of [...turns, ...rights]) input.addEventListener("change", apply);
  variant.addEventListener("change", () => study.show(study.line.start, variant.value));
  byId("clear", HTMLElement).addEventListener("click", () => study.show(EMPTY_FEN));
  byId("start", HTMLElement).addEventListener("click", () => study.show(START_FEN));

  study.onChange(() => {
    const { placement, turn, castling } = readFen(study.fen);
    variant.value = study.line.variant;
    for (const input of turns) input.checked = input.value === turn;
    for (const input of rights) {
      input.checked = castling.includes(input.value);
      input.disabled = !mayCastle(placement, input.value);
    }
  });
}

/** @param {HTMLInputElement[]} inputs */
function ticked(inputs) {
  return inputs.map((input) => (input.checked ? input.value : "")).join("");
}
