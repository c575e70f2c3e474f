import { byId } from "../../common/dom.js";
import { gameAddress } from "../address.js";
import { texts } from "../texts.js";

/** @import { Notice } from "../../common/notice.js" */
/** @import { Game } from "../service.js" */
/** @import { Match } from "./match.js" */

/**
 * The bar that says where the game stands, and ends or repeats it.
 * @param {Match} match
 * @param {Notice} notice
 */
export function startStatus(match, notice) {
  const headline = byId("headline", HTMLElement);
  const resign = byId("resign", HTMLElement);
  const rematch = byId("rematch", HTMLElement);
  const report = (/** @type {unknown} */ error) => notice.report(error);

  resign.addEventListener("click", () => byId("resignation", HTMLDialogElement).showModal());
  byId("confirm-resign", HTMLElement).addEventListener("click", () => match.resign().catch(report));
  rematch.addEventListener("click", () => match.rematch().then((id) => (location.hash = gameAddress(id)), report));

  match.onRedraw((game, before) => {
    byId("table", HTMLElement).hidden = !game;
    const standing = game && standingOf(game);
    document.title = standing ? `${standing} · ${texts().title}` : texts().title;
    if (!game) return;

    headline.textContent = standing;
    byId("subline", HTMLElement).textContent = detailOf(game);
    byId("status", HTMLElement).classList.toggle("your-turn", game.yourTurn);
    resign.hidden = game.status !== "playing";
    rematch.hidden = game.status !== "finished";
    rematch.textContent = game.rematch ? texts().joinRematch : texts().rematch;
    // The control that had the focus has just gone.
    if (!before || (game.status !== before.status && game.status !== "placing")) headline.focus();
  });
}

/** @param {Game} game */
export function standingOf({ status, winner, yourTurn, yourBoard }) {
  if (winner) return winner === "you" ? texts().youWin : texts().youLose;
  if (status === "playing") return yourTurn ? texts().yourTurn : texts().theirTurn;
  if (!yourBoard.ready) return texts().placeYourFleet;
  return status === "waiting" ? texts().awaitingFriend : texts().awaitingFleet;
}

/** @param {Game} game */
export function detailOf({ winner, endedBy, level, rules, status }) {
  if (winner && endedBy) return texts().endings[endedBy][winner];
  const friend = status === "waiting" ? texts().friendAway : texts().friendHere;
  return [
    level ? texts().computer(texts()[level]) : friend,
    !rules.touching && texts().noTouching,
    rules.shootAgainOnHit && texts().shootAgainOnHit,
    rules.turnSeconds && texts().perTurn(rules.turnSeconds),
  ]
    .filter(Boolean)
    .join(" · ");
}
