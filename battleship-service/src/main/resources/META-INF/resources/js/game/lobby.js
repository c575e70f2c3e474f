import { Latest } from "../../common/api.js";
import { byId } from "../../common/dom.js";
import { Notice } from "../../common/notice.js";
import { gameAddress } from "../address.js";
import { BoardView } from "../board/board-view.js";
import { write } from "../service.js";
import { recall } from "../storage.js";
import { problemTexts } from "../texts.js";
import { SAMPLE_SCENE } from "./sample-scene.js";
import { keepSeat } from "./seats.js";

/** @import { Rules } from "../service.js" */

/**
 * What the custom rules start from.
 * @type {Record<string, Rules>}
 */
const PRESETS = {
  classic: { size: 10, fleet: [5, 4, 3, 3, 2], touching: true, shootAgainOnHit: false },
  russian: { size: 10, fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], touching: false, shootAgainOnHit: true },
  small: { size: 5, fleet: [3, 2, 2], touching: true, shootAgainOnHit: false },
};

const form = byId("new-game", HTMLFormElement);
const size = byId("size", HTMLInputElement);
const lengths = byId("lengths", HTMLInputElement);
const turnSeconds = byId("turn-seconds", HTMLInputElement);
const touching = byId("touching", HTMLInputElement);
const shootAgain = byId("shoot-again", HTMLInputElement);
const notice = new Notice(byId("lobby-notice", HTMLElement), problemTexts);
const creation = new Latest();

export function startLobby() {
  new BoardView(byId("poster", HTMLElement)).draw(SAMPLE_SCENE);
  fillInPreset();
  byId("presets", HTMLElement).addEventListener("change", fillInPreset);
  // The browser cannot point at a wrong field that is folded away.
  form.addEventListener("invalid", () => (byId("custom", HTMLDetailsElement).open = true), { capture: true });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    create(new FormData(form, event.submitter)).catch((error) => notice.report(error));
  });
}

/** @param {boolean} shown */
export function showLobby(shown) {
  byId("lobby", HTMLElement).hidden = !shown;
  const resume = byId("resume", HTMLAnchorElement);
  const unfinished = recall("unfinished");
  resume.hidden = !unfinished;
  resume.href = gameAddress(unfinished ?? "");
}

function fillInPreset() {
  const rules = PRESETS[String(new FormData(form).get("preset"))];
  size.valueAsNumber = rules.size;
  lengths.value = rules.fleet.join(" ");
  touching.checked = rules.touching;
  shootAgain.checked = rules.shootAgainOnHit;
}

/** @param {FormData} choices */
async function create(choices) {
  notice.clear();
  const opponent = choices.get("opponent");
  const level = opponent === "computer" ? choices.get("level") : undefined;
  const rules = {
    size: size.valueAsNumber,
    fleet: lengths.value.match(/\d+/g)?.map(Number),
    touching: touching.checked,
    shootAgainOnHit: shootAgain.checked,
    turnSeconds: turnSeconds.valueAsNumber || undefined,
  };
  const seat = await write("games", { json: { opponent, level, rules }, signal: creation.start() });
  keepSeat(seat);
  location.hash = gameAddress(seat.id);
}
