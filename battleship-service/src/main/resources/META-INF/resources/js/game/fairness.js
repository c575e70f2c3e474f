import { byId } from "../../common/dom.js";
import { Notice } from "../../common/notice.js";
import { cellsOf, fleetText, sameCell } from "../fleet.js";
import { recall, remember } from "../storage.js";
import { problemTexts, texts } from "../texts.js";

/** @import { BoardState } from "../service.js" */
/** @import { Match } from "./match.js" */

/**
 * Checks that the computer ended with the fleet that it committed to, and answered each shot truthfully.
 * @param {Match} match
 */
export function startFairness(match) {
  const notice = new Notice(byId("fairness-notice", HTMLElement), problemTexts);

  match.onChange(async (game) => {
    byId("fairness", HTMLElement).hidden = !game?.fairness;
    notice.clear();
    if (!game?.fairness) return;

    // Only a hash from before the first shot proves anything, so a later one never replaces it.
    const commitment = recall(`commitment.${game.id}`) ?? game.fairness.commitment;
    remember(`commitment.${game.id}`, commitment);
    byId("commitment", HTMLElement).textContent = commitment;
    byId("revelation", HTMLElement).hidden = !game.fairness.salt;
    if (!game.fairness.salt) return;

    const revealed = `${game.fairness.salt}:${fleetText(game.opponentBoard.ships)}`;
    byId("revealed", HTMLElement).textContent = revealed;
    if (!crypto.subtle) return notice.say("warning", () => texts().cannotVerify);
    const fair = (await sha256(revealed)) === commitment && answeredTruthfully(game.opponentBoard);
    notice.say(fair ? "good" : "error", () => (fair ? texts().fair : texts().unfair));
  });
}

/** @param {BoardState} boardState */
function answeredTruthfully({ ships, shots }) {
  const occupied = ships.flatMap(cellsOf);
  return shots.every((shot) => occupied.some((cell) => sameCell(cell, shot)) === (shot.result !== "water"));
}

/** @param {string} text */
async function sha256(text) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
