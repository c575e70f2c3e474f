import { byId, element } from "../../common/dom.js";
import { gameAddress } from "../address.js";
import { askFirst, withdrawQuestion } from "../question.js";
import { texts } from "../texts.js";
import { detailOf, standingOf } from "./wording.js";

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
  const cancel = byId("cancel", HTMLElement);
  const rematch = byId("rematch", HTMLElement);
  const report = (/** @type {unknown} */ error) => notice.report(error);

  resign.addEventListener("click", () => askFirst(texts().resignQuestion, () => match.resign().catch(report)));
  cancel.addEventListener("click", () => askFirst(texts().cancelQuestion, () => match.cancel().catch(report)));
  rematch.addEventListener("click", () => match.rematch().then((id) => (location.hash = gameAddress(id)), report));

  match.onRedraw((game, before) => {
    byId("table", HTMLElement).hidden = !game;
    const standing = game && standingOf(game);
    document.title = standing ? `${standing} · ${texts().title}` : texts().title;
    const isNewStage = !game || !before || (game.status !== before.status && game.status !== "placing");
    if (isNewStage) withdrawQuestion();
    if (!game) return;

    headline.textContent = standing;
    byId("subline", HTMLElement).textContent = detailOf(game);
    byId("score", HTMLElement).replaceChildren(...scoreOf(game));
    byId("status", HTMLElement).classList.toggle("your-turn", game.yourTurn);
    resign.hidden = game.status !== "playing";
    cancel.hidden = game.status !== "waiting" && game.status !== "placing";
    rematch.hidden = !game.winner && !game.rematch;
    rematch.textContent = game.rematch ? texts().joinRematch : texts().rematch;
    if (!isNewStage) return;
    scrollTo(0, 0);
    // The control that had the focus has just gone.
    headline.focus();
  });
}

/** @param {Game} game */
function scoreOf({ score, level, yourNickname, opponentNickname }) {
  if (!score || score.you + score.opponent === 0) return [];
  return [
    element("bdi", {}, yourNickname ?? texts().you),
    element("b", {}, ` ${score.you}–${score.opponent} `),
    element("bdi", {}, opponentNickname ?? (level ? texts().theComputer : texts().yourFriend)),
  ];
}
