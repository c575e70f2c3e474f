import { byId, element } from "../../common/dom.js";
import { texts } from "../texts.js";
import { drawPiece } from "./piece.js";

/** @import { Color, Move } from "../service.js" */

const ROLES = /** @type {const} */ (["queen", "rook", "bishop", "knight"]);

/**
 * @param {Color} color
 * @param {Move[]} moves the four promotions of one pawn on one square
 * @returns {Promise<Move | undefined>} undefined when the player cancels
 */
export async function choosePromotion(color, moves) {
  const dialog = byId("promotion", HTMLDialogElement);
  const choices = ROLES.map((role) =>
    element(
      "button",
      { class: "spare", value: role, "aria-label": texts().piece(color, role) },
      drawPiece(color, role),
    ),
  );
  byId("promotion-choices", HTMLElement).replaceChildren(...choices);
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  return moves.find((move) => move.promotion === dialog.returnValue);
}
