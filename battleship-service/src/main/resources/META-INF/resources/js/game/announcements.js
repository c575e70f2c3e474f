import { byId } from "../../common/dom.js";
import { LETTERS } from "../board/notation.js";
import { texts } from "../texts.js";
import { detailOf, standingOf } from "./wording.js";

/** @import { Shot, BoardState } from "../service.js" */
/** @import { Match } from "./match.js" */

/**
 * Tells a screen reader what has just happened.
 * @param {Match} match
 */
export function startAnnouncements(match) {
  match.onChange((game, before) => {
    const lines =
      game && before
        ? [
            ...shotsSince(before.opponentBoard, game.opponentBoard).map(texts().youFired),
            ...shotsSince(before.yourBoard, game.yourBoard).map(texts().theyFired),
            `${standingOf(game)}.`,
            game.status === before.status ? "" : detailOf(game),
            game.rematch ? `${texts().rematchOffered}.` : "",
          ]
        : [];
    byId("news", HTMLElement).textContent = lines.filter(Boolean).join(" ");
  });
}

/** @param {Shot} shot */
export function describeShot(shot) {
  return `${LETTERS.name(shot)}: ${texts().states[shot.result]}`;
}

/** @type {(before: BoardState, now: BoardState) => string[]} */
function shotsSince(before, now) {
  return now.shots.slice(before.shots.length).map(describeShot);
}
