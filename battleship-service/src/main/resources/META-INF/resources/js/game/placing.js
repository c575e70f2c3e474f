import { byId } from "../../common/dom.js";
import { Notice } from "../../common/notice.js";
import { isLegal, shuffled } from "../fleet.js";
import { FleetEditor } from "../board/fleet-editor.js";
import { problemTexts, texts } from "../texts.js";

/** @import { Ship } from "../service.js" */
/** @import { Match } from "./match.js" */

/**
 * Lays the fleet out. The service hears of it only when the player is ready.
 * @param {Match} match
 */
export function startPlacing(match) {
  const ready = byId("ready", HTMLElement);
  const placeForMe = byId("place-for-me", HTMLElement);
  const notice = new Notice(byId("placing-notice", HTMLElement), problemTexts);
  /** @type {FleetEditor} */
  let editor;

  match.onRedraw((game, before) => {
    const placing = game?.status === "waiting" || game?.status === "placing";
    byId("placing", HTMLElement).hidden = !placing;
    if (!placing) return;
    if (before) return show(editor.fleet);
    editor = new FleetEditor(byId("harbour", HTMLElement), game.rules, assess);
    show(game.yourBoard.ready ? game.yourBoard.ships : shuffled(game.rules));
  });

  byId("shuffle", HTMLElement).addEventListener("click", () => match.game && show(shuffled(match.game.rules)));
  placeForMe.addEventListener("click", () => submit({ random: true }));
  ready.addEventListener("click", () => ready.ariaDisabled === "true" || submit({ ships: editor.fleet }));

  /** @param {Parameters<Match["place"]>[0]} fleet */
  async function submit(fleet) {
    try {
      await match.place(fleet);
      if (match.game) show(match.game.yourBoard.ships);
    } catch (error) {
      notice.report(error);
    }
  }

  /** @param {Ship[]} fleet */
  function show(fleet) {
    editor.show(fleet);
    assess();
  }

  function assess() {
    if (!match.game) return;
    const { rules, yourBoard } = match.game;
    const legal = isLegal(editor.fleet, rules);
    const sent = JSON.stringify(editor.fleet) === JSON.stringify(yourBoard.ships);
    ready.ariaDisabled = String(!legal || sent);
    placeForMe.hidden = legal;

    if (!legal) notice.say("warning", () => (rules.touching ? texts().shipsCross : texts().shipsTouch));
    else if (sent) notice.say("good", () => texts().fleetSent);
    else if (yourBoard.ready) notice.say("warning", () => texts().fleetChanged);
    else notice.clear();
  }
}
