import { byId } from "../../common/dom.js";
import { Notice } from "../../common/notice.js";
import { fleetText, isLegal } from "../fleet.js";
import { FleetEditor } from "../board/fleet-editor.js";
import { forget, recall, remember } from "../storage.js";
import { problemTexts, texts } from "../texts.js";

/** @import { Ship } from "../service.js" */
/** @import { Match } from "./match.js" */

/**
 * Lays the fleet out. The browser keeps the layout, and the service hears of it only when the player is ready.
 * @param {Match} match
 */
export function startPlacing(match) {
  const ready = byId("ready", HTMLButtonElement);
  const notice = new Notice(byId("placing-notice", HTMLElement), problemTexts);
  const report = (/** @type {unknown} */ error) => notice.report(error);
  const draftKey = () => `layout.${match.seat.id}`;
  /** @type {FleetEditor} */
  let editor;

  match.onRedraw((game, before) => {
    byId("placing", HTMLElement).hidden = !isPlacing();
    if (!game) return;
    if (!isPlacing()) return forget(draftKey());
    const { ships } = game.yourBoard;
    if (before) {
      const untouched = ships.length && fleetText(editor.fleet) === fleetText(before.yourBoard.ships);
      return show(untouched ? ships : editor.fleet);
    }
    editor = new FleetEditor(byId("harbour", HTMLElement), game.rules, assess);
    show(recall(draftKey()) ?? ships);
    if (!editor.fleet.length) shuffle();
  });

  byId("shuffle", HTMLElement).addEventListener("click", shuffle);
  ready.addEventListener("click", () => ready.ariaDisabled === "true" || match.place(editor.fleet).catch(report));

  function isPlacing() {
    return match.game?.status === "waiting" || match.game?.status === "placing";
  }

  function shuffle() {
    match.randomFleet().then(show, report);
  }

  /** @param {Ship[]} fleet */
  function show(fleet) {
    editor.show(fleet);
    assess();
  }

  function assess() {
    if (!match.game || !isPlacing()) return;
    ready.disabled = !editor.fleet.length;
    if (ready.disabled) return notice.clear();

    const { rules, yourBoard } = match.game;
    const legal = isLegal(editor.fleet, rules);
    const sent = fleetText(editor.fleet) === fleetText(yourBoard.ships);
    ready.ariaDisabled = String(!legal || sent);
    if (sent) forget(draftKey());
    else remember(draftKey(), editor.fleet);

    if (!legal) notice.say("warning", () => (rules.touching ? texts().shipsCross : texts().shipsTouch));
    else if (sent) notice.say("good", () => texts().fleetSent);
    else if (yourBoard.ready) notice.say("warning", () => texts().fleetChanged);
    else notice.clear();
  }
}
